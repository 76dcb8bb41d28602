import { createPipeline, createSentence, createWord, encodeModel, train } from '@ebro/core';
import type { Model, Pack, Sentence } from '@ebro/core';
import { host } from '@ebro/core/host';
import { describe, expect, test } from 'vitest';
import { tokenizer } from './index.ts';

const texts = new Map<string, string>();
const read = (url: string | URL) =>
  Promise.resolve(new TextEncoder().encode(texts.get(String(url))));
const memory = { ...host, read };

function packOf(yaml: string, ...parents: Pack[]): Pack {
  const url = new URL(`file:///${texts.size}/tokenizer.yaml`);
  texts.set(url.href, yaml);
  const terms = { licence: 'MIT', sources: [] };
  const files = ['tokenizer.yaml'];
  return { id: url.href, name: 'Test', extends: parents, files, locate: () => url, terms };
}

async function cut(text: string, pack?: Pack, model?: Model) {
  const pipeline = await createPipeline([{ plugin: tokenizer, model }], { pack, host: memory });
  const { sentences } = pipeline.analyze(text);
  return sentences.map(({ words }) => words.map(({ form }) => form).join(' ')).join(' ‖ ');
}

/** `del=de+el` is one token and two words. */
function gold(line: string): Sentence {
  const tokens = line.split(' ').map((token) => token.split('='));
  const words = tokens.flatMap(([form, parts = form], index) =>
    parts.split('+').map((part) => createWord(part, index)),
  );
  return { ...createSentence(tokens.map(([form]) => form)), words };
}
const corpus = (...lines: string[]) => [{ id: '1', text: '', sentences: lines.map(gold) }];

describe('with no model', () => {
  test.each([
    ['One. Two! three?Four', 'One . ‖ Two ! ‖ three ? ‖ Four'],
    ['no stop\r\n \r\nnext', 'no stop ‖ next'],
    ['a wrapped\nline', 'a wrapped line'],
    ['good:\n- bed\n- view', 'good : ‖ - bed ‖ - view'],
    ['"Why?" she said', '" Why ? " she said'],
    ['see www.example.org/a?b=1, a.b@example.org', 'see www.example.org/a?b=1 , a.b@example.org'],
    ['🇪🇸🇵🇹1️⃣👨‍👩‍👧ok:) #tag @name', '🇪🇸 🇵🇹 1️⃣ 👨‍👩‍👧 ok :) #tag @name'],
    ['hy\u00adphen\u00a0x\u200by', 'hyphen x y'],
    ['constructor __proto__', 'constructor __ proto__'],
    [' \n\t', ''],
  ])('%j', async (text, expected) => {
    expect(await cut(text)).toBe(expected);
  });

  test("a pack's rules merge over those that it extends", async () => {
    const base = packOf('version: 1\ntitles: sr.\ncontractions: { del: de el, al: a el }');
    const child = packOf("version: 1\nelisions: [l']\ncontractions: { Nel: en el, al: al }", base);
    expect(await cut('Nel Sr. Paz DEL al l’agua', child)).toBe('En el Sr. Paz DE EL al l’ agua');
  });

  test.each([
    ['version: 2', /tokenizer.yaml:1: version: newer than version 1/],
    ['version: 1\ncontraction: {}', /tokenizer.yaml:2: .*contraction/],
    ['version: 1\ncontractions:\n  del: ""', /tokenizer.yaml:3: contractions.del/],
  ])('refuses %j', async (yaml, message) => {
    await expect(cut('', packOf(yaml))).rejects.toThrow(message);
  });
});

describe('training', () => {
  test('learns contractions, abbreviations and ambiguous splits with no pack', async () => {
    const lines = ['Vive nos=em+os montes .', 'Ela nos viu .', 'Foi ao=a+o Gral. Paz .'];
    const request = { train: corpus(...Array(20).fill(lines).flat()) };
    const model = await train(tokenizer, request);
    expect(await cut('Ela nos viu ao Gral. Paz. Vive nos montes.', undefined, model)).toBe(
      'Ela nos viu a o Gral. Paz . ‖ Vive em os montes .',
    );
    expect(encodeModel(await train(tokenizer, request))).toEqual(encodeModel(model));
  });

  test('splits enclitics from known stems only, and spares known words', async () => {
    const pack = packOf('version: 1\nenclitics: { slots: [te me, lo], hosts: Mood=Imp }');
    const forms = [
      { form: 'toma', upos: 'VERB', feats: 'Mood=Imp' },
      { form: 'tomate', upos: 'NOUN' },
    ];
    const model = await train(tokenizer, { train: corpus('Sí .'), forms, pack, host: memory });
    expect(await cut('tómatelo tómate tomate caramelo', pack, model)).toBe(
      'toma te lo toma te tomate caramelo',
    );
  });

  test('refuses text that is not cut into sentences', async () => {
    const request = { train: [{ id: '1', text: 'Raw text.', sentences: [] }] };
    await expect(train(tokenizer, request)).rejects.toThrow('no sentences');
  });
});
