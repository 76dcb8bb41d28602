import type { FormEntry, WordVectors } from '@ebro/core';
import { readData, type Language } from '../data.ts';
import { readForms } from '../forms.ts';

/** The Basque lexicon has no features, but its tag lists the word's suffixes. */
function factsOf({ upos = '', feats, xpos = '' }: FormEntry, language: Language): string[] {
  const details = language === 'eu' ? xpos.match(/<\w+>|\+\w+/g) : feats?.split('|');
  return [upos, ...(details ?? [])];
}

/**
 * What a full-form lexicon says that each word can be, as vectors of ones and zeros. A small
 * treebank leaves many words unseen, and these tell the network their possible classes.
 */
export function lexiconVectors(language: Language): WordVectors {
  const text = readData(`raw/${language}.txt.gz`);
  const inUse = new Set(text.toLowerCase().match(/\p{L}+/gu));
  const factsByForm = new Map<string, Set<string>>();
  for (const entry of [...readForms(language, 'train'), ...readForms(language, 'held-out')]) {
    if (language !== 'eu' && !inUse.has(entry.form.toLowerCase())) continue;
    const known = factsByForm.get(entry.form) ?? [];
    factsByForm.set(entry.form, new Set([...known, ...factsOf(entry, language)]));
  }
  // Forms with the same facts share a vector, which is named by those facts.
  const aliases = new Map([...factsByForm].map(([form, all]) => [form, [...all].sort().join(' ')]));
  const classes = [...new Set(aliases.values())];
  const columns = [...new Set(classes.flatMap((name) => name.split(' ')))];
  const data = new Float32Array(classes.length * columns.length);
  classes.forEach((name, row) => {
    for (const fact of name.split(' ')) data[row * columns.length + columns.indexOf(fact)] = 1;
  });
  const words = classes.map((name) => `[${name}]`);
  for (const [form, name] of aliases) aliases.set(form, `[${name}]`);
  return { words, dimensions: columns.length, data, aliases };
}
