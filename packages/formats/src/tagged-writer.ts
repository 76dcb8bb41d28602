import type { Sentence } from '@ebro/core';
import { formatGalena } from './galena.ts';
import type { TagColumn, TaggedFormat } from './input.ts';
import { oneLine } from './messages.ts';
import { formatItems } from './tagged-items.ts';

/** A sentence with its closing line break. Its tags are by default XPOS, or UPOS failing that. */
export function formatTagged(
  { words }: Sentence,
  format: TaggedFormat,
  tagColumn?: TagColumn,
): string {
  const items = words.map((word) => ({
    form: oneLine(word.form),
    tag: tagColumn ? word[tagColumn] : (word.xpos ?? word.upos),
    lemma: word.lemma && oneLine(word.lemma),
  }));
  switch (format) {
    case 'brill':
      return `${formatItems(items, '/').join(' ')}\n`;
    case 'crater':
      return `${formatItems(items, '_').join(' ')}\n`;
    case 'vertical':
      return `${formatItems(items, '/').join('\n')}\n\n`;
    case 'galena':
      return `${formatGalena(
        items,
        words.map(({ token }) => token),
      ).join('\n')}\n\n`;
  }
}
