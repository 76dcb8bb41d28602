// Word alignment as the CoNLL 2018 shared task defines it: by characters, white space left out.
import { EbroError, type Offsets, type Sentence, type Word } from '@ebro/core';

/** A word with its place. The offsets are its token's, in the text without white space. */
export interface PlacedWord extends Offsets {
  word: Word;
  sentence: number;
  index: number;
  multiword: boolean;
}

export interface Layout {
  text: string;
  sentences: Offsets[];
  words: PlacedWord[];
}

export interface Alignment {
  gold: Layout;
  system: Layout;
  /** For each system word, the index of its gold word, or −1. */
  goldOf: Int32Array;
}

/** What errors call the two sides. */
export interface SideNames {
  gold: string;
  system: string;
}

const SPACE = /\s/g;
/** In NFC, and with no space. */
const PLAIN = /^[!-~¡-ÿ]+$/;
const EXCERPT_LENGTH = 20;
const MAX_STRETCH_WORDS = 1_000;

/** Never empty, so that every token has a place. */
function squeeze(form: string): string {
  if (PLAIN.test(form)) return form;
  return form.normalize().replace(SPACE, '') || '_';
}

/** With `byWords`, each word stands for itself, as in formats that have no multiword tokens. */
function layOut(sentences: readonly Sentence[], byWords: boolean): Layout {
  const spans: Offsets[] = [];
  const placed: PlacedWord[] = [];
  let [start, end] = [0, 0];
  const texts = sentences.map(({ tokens, words }, sentence) => {
    const sentenceStart = end;
    const forms: string[] = [];
    words.forEach((word, index) => {
      const continues = !byWords && index > 0 && words[index - 1].token === word.token;
      if (!continues) {
        const form = squeeze(byWords ? word.form : tokens[word.token].form);
        forms.push(form);
        start = end;
        end += form.length;
      }
      const multiword = continues || (!byWords && words.at(index + 1)?.token === word.token);
      placed.push({ word, sentence, index, start, end, multiword });
    });
    spans.push({ start: sentenceStart, end });
    return forms.join('');
  });
  return { text: texts.join(''), sentences: spans, words: placed };
}

function firstDifference(gold: Layout, system: Layout): number {
  let at = 0;
  while (at < gold.text.length && gold.text[at] === system.text[at]) at++;
  return at;
}

function describePlace({ words }: Layout, at: number, name: string): string {
  const first = words.findIndex(({ end }) => end > at);
  if (first < 0) return `${name} has ended`;
  const { sentence, index } = words[first];
  const forms = words.slice(first, first + 3).map(({ word }) => word.form.slice(0, EXCERPT_LENGTH));
  const excerpt = JSON.stringify(forms.join(' '));
  return `${name} has ${excerpt} at sentence ${sentence + 1}, word ${index + 1}`;
}

function layOutBoth(
  gold: readonly Sentence[],
  system: readonly Sentence[],
  names: SideNames,
): [Layout, Layout] {
  let furthest = { at: -1, places: '' };
  for (const byWords of [false, true]) {
    const [left, right] = [layOut(gold, byWords), layOut(system, byWords)];
    if (left.text === right.text) return [left, right];
    const at = firstDifference(left, right);
    if (at <= furthest.at) continue;
    const places = [describePlace(left, at, names.gold), describePlace(right, at, names.system)];
    furthest = { at, places: places.join(', but ') };
  }
  const reason = `the texts differ: ${furthest.places}`;
  throw new EbroError('format', reason, 'Score two annotations of the same text');
}

/** Index pairs of a longest common subsequence; on a tie the gold word is the one passed over. */
function commonForms(gold: PlacedWord[], system: PlacedWord[]): [number, number][] {
  if (Math.max(gold.length, system.length) > MAX_STRETCH_WORDS) {
    const reason = `overlapping multiword tokens cover more than ${MAX_STRETCH_WORDS} words`;
    throw new EbroError('limit', reason, 'Check the ranges in both files');
  }
  const [left, right] = [gold, system].map((side) =>
    side.map(({ word }) => squeeze(word.form).toLowerCase()),
  );
  const width = right.length + 1;
  const longest = new Uint16Array((left.length + 1) * width);
  for (let g = left.length - 1; g >= 0; g--) {
    for (let s = right.length - 1; s >= 0; s--) {
      const at = g * width + s;
      const matched = left[g] === right[s] ? longest[at + width + 1] + 1 : 0;
      longest[at] = Math.max(matched, longest[at + width], longest[at + 1]);
    }
  }
  const pairs: [number, number][] = [];
  for (let g = 0, s = 0; g < left.length && s < right.length;) {
    if (left[g] === right[s]) pairs.push([g++, s++]);
    else if (longest[g * width + s] === longest[(g + 1) * width + s]) g++;
    else s++;
  }
  return pairs;
}

/** Where each side leaves the shortest stretch that reaches `end` and cuts no multiword token. */
function stretchEnd(
  [gold, system]: [PlacedWord[], PlacedWord[]],
  [g, s]: [number, number],
  end: number,
): [number, number] {
  const inside = (word?: PlacedWord): boolean =>
    word !== undefined && (word.multiword ? word.start < end : word.end <= end);
  while (inside(gold.at(g)) || inside(system.at(s))) {
    const goldFirst = (gold.at(g)?.start ?? Infinity) <= (system.at(s)?.start ?? Infinity);
    const word = goldFirst ? gold[g++] : system[s++];
    if (word.multiword) end = Math.max(end, word.end);
  }
  return [g, s];
}

function matchWords(gold: PlacedWord[], system: PlacedWord[]): Int32Array {
  const goldOf = new Int32Array(system.length).fill(-1);
  for (let g = 0, s = 0; g < gold.length && s < system.length;) {
    const [left, right] = [gold[g], system[s]];
    if (left.multiword || right.multiword) {
      if (!right.multiword && right.start < left.start) s++;
      if (!left.multiword && left.start < right.start) g++;
      const { end } = left.multiword ? left : right;
      const [goldEnd, systemEnd] = stretchEnd([gold, system], [g, s], end);
      for (const [i, j] of commonForms(gold.slice(g, goldEnd), system.slice(s, systemEnd))) {
        goldOf[s + j] = g + i;
      }
      [g, s] = [goldEnd, systemEnd];
    } else if (left.start === right.start && left.end === right.end) goldOf[s++] = g++;
    else if (left.start <= right.start) g++;
    else s++;
  }
  return goldOf;
}

/** Aligns two annotations of one text, or names the first place where their texts differ. */
export function align(
  goldSentences: readonly Sentence[],
  systemSentences: readonly Sentence[],
  names: SideNames = { gold: 'the gold text', system: 'the system text' },
): Alignment {
  const [gold, system] = layOutBoth(goldSentences, systemSentences, names);
  return { gold, system, goldOf: matchWords(gold.words, system.words) };
}

/** For each gold sentence, the system's counterpart of each of its words. */
export function counterpartsOf({ gold, system, goldOf }: Alignment): (Word | undefined)[][] {
  const counterparts = gold.sentences.map((): (Word | undefined)[] => []);
  system.words.forEach(({ word }, at) => {
    if (goldOf[at] < 0) return;
    const { sentence, index } = gold.words[goldOf[at]];
    counterparts[sentence][index] = word;
  });
  return counterparts;
}
