// `lemmas.tsv`: the lemmas that a pack states itself, which win over any model's.
import { EbroError, groupBy, type TextFile } from '@ebro/core';
import { fold } from '../edit.ts';
import { categoryOf, type TaggedForm } from './examples.ts';

const VERSION = 1;
const VERSION_LINE = /^#\s*ebro-lemmas\s+(\d+)/;
const UPOS = /^(ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X)$/;

interface Entry {
  form: string;
  lemma: string;
  category?: string;
}

export type LemmaList = (word: TaggedForm) => string | undefined;

function parseEntries({ name, text }: TextFile): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((row, index) => {
    const fail = (reason: string, remedy: string): EbroError =>
      new EbroError('format', reason, remedy, { file: name, line: index + 1 });
    const line = row.trim().normalize('NFC');
    const version = Number(VERSION_LINE.exec(line)?.[1]);
    if (version > VERSION) {
      throw fail(`the list is in version ${version}, newer than ${VERSION}`, 'Upgrade Ebro');
    }
    if (line === '' || line.startsWith('#')) return [];
    const [form, lemma, upos, ...rest] = line.split('\t').map((cell) => cell.trim());
    if (!lemma || rest.length > 0) {
      throw fail('expected a form, a lemma and an optional UPOS', 'Separate them with one tab');
    }
    if (upos && !UPOS.test(upos.toUpperCase())) {
      throw fail(`"${upos}" is not a UPOS tag`, 'Write one such as NOUN or VERB, or none');
    }
    return { form: form.toLowerCase(), lemma, category: upos && categoryOf(upos.toUpperCase()) };
  });
}

/** Later entries win. A form typed with no accents finds an accented entry, but not the reverse. */
export function parseLemmaLists(files: readonly TextFile[]): LemmaList {
  const entries = groupBy(files.flatMap(parseEntries).reverse(), ({ form }) => fold(form));
  return ({ form, category }) => {
    if (entries.size === 0) return undefined;
    const lower = form.toLowerCase();
    const folded = fold(form);
    const alike = entries.get(folded) ?? [];
    const exact = alike.filter((entry) => entry.form === lower);
    const found = exact.length === 0 && lower === folded ? alike : exact;
    const tagged = found.find((entry) => entry.category === category);
    return (tagged ?? found.find((entry) => !entry.category))?.lemma;
  };
}
