import { EbroError, type Sentence, type Span, type Token } from '@ebro/core';

const DEPS_COLUMN = 8;

/** `ids[old]` is a word's new number. Both count from 1, and the root stays 0. */
type Numbering = readonly number[];

function numberingOf(order: readonly number[], length: number): Numbering {
  const ids = new Array<number>(length + 1).fill(0);
  order.forEach((index, position) => (ids[index + 1] = position + 1));
  if (order.length === length && !ids.includes(0, 1)) return ids;
  const reason = `the order is not a permutation of the sentence's ${length} words`;
  throw new EbroError('option', reason, "Give each word's index once");
}

/** An empty node, such as 5.1, follows its word. */
function renumber(text: string, ids: Numbering): string {
  return text.replace(/^\d+/, (id) => String(ids.at(Number(id)) ?? id));
}

function renumberDeps(deps: string, ids: Numbering): string {
  return deps
    .split('|')
    .map((edge) => renumber(edge, ids))
    .sort((a, b) => parseFloat(a) - parseFloat(b))
    .join('|');
}

function renumberEmptyNode(line: string, ids: Numbering): string {
  return renumber(line, ids)
    .split('\t')
    .map((value, column) => (column === DEPS_COLUMN ? renumberDeps(value, ids) : value))
    .join('\t');
}

/** Whether `words.slice(from, to)` are still side by side and in order. */
function staysWhole(from: number, to: number, ids: Numbering): boolean {
  for (let id = from + 1; id < to; id++) if (ids[id + 1] !== ids[id] + 1) return false;
  return true;
}

function moveSpans(spans: readonly Span[], ids: Numbering): Span[] {
  return spans
    .filter(({ from, to }) => staysWhole(from, to, ids))
    .map((span) => ({ ...span, from: ids[span.from + 1] - 1, to: ids[span.to] }))
    .sort((a, b) => a.from - b.from);
}

/** Each word's token, in the old order. The words of a torn token get one each. */
function tokensOfWords({ tokens, words }: Sentence, ids: Numbering): Token[] {
  const result: Token[] = [];
  for (let from = 0, to = 0; from < words.length; from = to) {
    while (to < words.length && words[to].token === words[from].token) to++;
    const token = tokens[words[from].token];
    // Two tokens are written with no space only while they remain neighbours.
    const sameNeighbour = (ids.at(to + 1) ?? ids.length) === ids[to] + 1;
    const spaceAfter = token.spaceAfter || !sameNeighbour;
    const whole = staysWhole(from, to, ids) && { ...token, spaceAfter };
    for (let index = from; index < to; index++) {
      const { form } = words[index];
      const { start, end } = token;
      result.push(whole || { form, start, end, spaceAfter: spaceAfter || index < to - 1 });
    }
  }
  return result;
}

/**
 * A new sentence with the words in `order`, which by default is the sentence's own layer, and the
 * same tree. Offsets still point into the document as typed.
 */
export function reorder(sentence: Sentence, order = sentence.order): Sentence {
  if (!order) {
    throw new EbroError('pipeline', 'the sentence has no order', 'Run the "reordering" plugin');
  }
  const ids = numberingOf(order, sentence.words.length);
  const owners = tokensOfWords(sentence, ids);
  const tokens: Token[] = [];
  const words = order.map((index) => {
    if (tokens.at(-1) !== owners[index]) tokens.push(owners[index]);
    const word = { ...sentence.words[index], token: tokens.length - 1 };
    word.head &&= ids[word.head];
    word.deps &&= renumberDeps(word.deps, ids);
    return word;
  });
  const text = tokens
    .map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form))
    .join('')
    .trimEnd();
  const { start, end, spans, opinion, comments, emptyNodes } = sentence;
  return {
    text,
    start,
    end,
    tokens,
    words,
    spans: spans && moveSpans(spans, ids),
    opinion: opinion && { raw: opinion.raw },
    comments: comments?.map((line) => (/^#\s*text\s*=/.test(line) ? `# text = ${text}` : line)),
    emptyNodes: emptyNodes?.map((line) => renumberEmptyNode(line, ids)),
  };
}
