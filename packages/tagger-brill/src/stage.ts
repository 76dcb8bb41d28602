import {
  sentencesOf,
  type Layer,
  type Model,
  type Reading,
  type Stage,
  type TextFile,
  type Word,
} from '@ebro/core';
import { perWordType, TagCounts, TagInventory, type FormLexicon } from '@ebro/lexica';
import { allows, holds, isOpen, layOut, type ContextualRule, type Strip } from './contextual.ts';
import { createGuesser } from './lexical.ts';
import { NAME, startKind, unknownWord, type BrillConfig } from './model.ts';
import { parseContextual, parseLexical, spell, Vocabulary } from './notation.ts';

export interface Overrides {
  lexicon?: FormLexicon;
  lexicalRules?: TextFile;
  contextualRules?: TextFile;
  trace?: boolean;
}

/** Each rule in turn finds all its places, and then changes them. */
function applyRules<Rule extends ContextualRule>(
  strip: Strip,
  rules: readonly Rule[],
  tagCount: number,
  onChange?: (at: number, rule: Rule) => void,
): void {
  const { tags } = strip;
  // A changed word stays in its old tag's list too, where it no longer matches.
  const withTag = Array.from({ length: tagCount }, (): number[] => []);
  for (let at = 0; at < tags.length; at++) if (isOpen(strip, at)) withTag[tags[at]].push(at);
  for (const rule of rules) {
    const { from, to } = rule;
    const places: number[] = [];
    for (const at of withTag[from]) {
      if (tags[at] === from && holds(strip, rule, at) && allows(strip, at, to)) places.push(at);
    }
    for (const at of places) {
      if (tags[at] === to) continue;
      tags[at] = to;
      withTag[to].push(at);
      onChange?.(at, rule);
    }
  }
}

/** Adds the rule to the word's MISC, where a bar would start another field. */
function traceRule(word: Word, line: string): void {
  const rule = line.replaceAll('|', ',');
  const isTraced = word.misc?.includes('BrillRules=');
  word.misc = `${word.misc ?? ''}${isTraced ? '; ' : `${word.misc ? '|' : ''}BrillRules=`}${rule}`;
}

export function createStage(
  { config, tensors }: Model<BrillConfig>,
  overrides: Overrides,
  writes: ReadonlySet<Layer>,
): Stage {
  const { lexicon, trace } = overrides;
  const inventory = new TagInventory(config.tags, config.column);
  const counts = new TagCounts(tensors);
  const vocabulary = new Vocabulary();
  const fileOf = (part: 'lexicalRules' | 'contextualRules'): TextFile =>
    overrides[part] ?? { name: NAME, text: config[part] };
  const lexicalRules = parseLexical(fileOf('lexicalRules'), inventory);
  const contextualRules = parseContextual(fileOf('contextualRules'), inventory, vocabulary);
  const isKnown = (form: string): boolean => (lexicon ?? counts).has(form);
  const write = inventory.writer(writes);

  const tagsOf = (readings: readonly Reading[] = []): number[] =>
    readings.flatMap((reading) => (reading.guessed ? [] : (inventory.numberOf(reading) ?? [])));
  // The word's candidates add to what the lexicon lists, which keeps its first tag.
  const typeOf = perWordType((form, initial, candidates) => {
    const listed = lexicon
      ? tagsOf(lexicon.get(form) ?? lexicon.get(initial ? form.toLowerCase() : form))
      : counts.lookUp(form, initial).map(({ tag }) => tag);
    const allowed = [...new Set([...listed, ...tagsOf(candidates)])];
    return {
      word: vocabulary.numberOf(spell(form)),
      allowed: allowed.length ? allowed : undefined,
    };
  });

  const guess = createGuesser(lexicalRules, isKnown);
  const guessAt = (words: Word[], index: number): number => {
    const word = unknownWord(words, index);
    const onChange = trace
      ? ({ line }: { line: string }) => {
          traceRule(words[index], line);
        }
      : undefined;
    return guess(word, config.startTags[startKind(word.form)], onChange);
  };

  return {
    provides: inventory.layers,
    process(passages) {
      const sentences = sentencesOf(passages);
      const strip = layOut(sentences.map(({ words }) => words.length));
      const wordAt = new Map<number, Word>();
      sentences.forEach(({ words }, sentence) => {
        for (let i = 0, at = strip.starts[sentence]; i < words.length; i++, at++) {
          const { word, allowed } = typeOf(words, i);
          strip.words[at] = word;
          strip.allowed[at] = allowed;
          strip.tags[at] = allowed ? allowed[0] : guessAt(words, i);
          if (trace) wordAt.set(at, words[i]);
        }
      });
      applyRules(strip, contextualRules, config.tags.length, (at, { line }) => {
        const word = wordAt.get(at);
        if (word) traceRule(word, line);
      });
      sentences.forEach(({ words }, sentence) => {
        const start = strip.starts[sentence];
        for (let i = 0; i < words.length; i++) write(words[i], strip.tags[start + i]);
      });
    },
  };
}
