import { createSentence } from '@ebro/core';
import { createSerializer, createWriter, openInput, readDocuments, textOf } from '../src/index.ts';

/** A source whose bytes arrive `size` at a time. */
export function source(name, content, size = 65_536) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const count = Math.ceil(bytes.length / size);
  return {
    name,
    bytes: Array.from({ length: count }, (_, i) => bytes.subarray(i * size, (i + 1) * size)),
  };
}

export async function documents(name, content, options = {}, size = undefined) {
  return readDocuments(await openInput(source(name, content, size), options));
}

export async function texts(name, content, options = {}, size = undefined) {
  return (await documents(name, content, options, size)).map(({ text }) => text);
}

export const SENTIMENT = { label: 'negative', score: -0.25, raw: -1, lang: 'es' };

/** Reads and writes a file. Raw text is split at spaces, and every document gets `result`. */
export async function rewrite(
  name,
  content,
  spec,
  options = {},
  result = { sentiment: SENTIMENT },
) {
  const input = await openInput(source(name, content), options);
  const [serialize, writer] = [createSerializer(spec), await createWriter(spec)];
  let output = writer.begin(input);
  for await (const pieces of input.batches) {
    for (const piece of pieces) {
      const { passage } = piece;
      const forms = passage.text.split(' ').filter(Boolean);
      if (!input.annotated && forms.length > 0)
        passage.sentences = [createSentence(forms, passage.offset)];
      output += textOf(writer.write(piece, serialize(passage), piece.last ? result : undefined));
    }
  }
  const ending = await writer.end();
  return typeof ending === 'string' ? output + ending : ending;
}
