import type { Item } from './tagged-items.ts';

const LINE = /^=>\s*\*?\["((?:[^"\\]|\\.)+|["\\])",\s*\((\S*)\),\s*"(.*)"\]$/;

/** The extended tagset's marks: enclitics, then the part of a compound tense or a passive. */
const MARKS = /(?:EP(\d))?(P?CT\d)?$/;

/** The syntax spells out each enclitic pronoun with a fixed tag and lemma. */
const ENCLITICS = new Map<string, Omit<Item, 'form'>>([
  ['los', { tag: 'Re3pam', lemma: 'él' }],
  ['las', { tag: 'Re3paf', lemma: 'él' }],
  ['les', { tag: 'Re3pdy', lemma: 'él' }],
  ['nos', { tag: 'Re1pyy', lemma: 'yo' }],
  ['os', { tag: 'Re2pyy', lemma: 'tú' }],
  ['me', { tag: 'Re1syy', lemma: 'yo' }],
  ['te', { tag: 'Re2syy', lemma: 'tú' }],
  ['se', { tag: 'Re3yyy', lemma: 'él' }],
  ['lo', { tag: 'Re3sam', lemma: 'él' }],
  ['la', { tag: 'Re3saf', lemma: 'él' }],
  ['le', { tag: 'Re3sdy', lemma: 'él' }],
]);

interface Unit extends Item {
  part?: string;
  enclitics: Item[];
}

/** Takes the marks off the tag and the enclitics off the form, unless they are words already. */
function unitOf({ form, tag, lemma }: Item, isSplit: boolean): Unit {
  const marks = MARKS.exec(tag ?? '');
  const unit: Unit = {
    form,
    tag: tag?.slice(0, marks?.index),
    lemma,
    part: marks?.[2],
    enclitics: [],
  };
  for (let left = isSplit ? 0 : Number(marks?.[1] ?? 0); left > 0; left--) {
    const ending = [...ENCLITICS.keys()].find((key) =>
      unit.form.slice(1).toLowerCase().endsWith(key),
    );
    if (!ending) break;
    unit.enclitics.unshift({ form: unit.form.slice(-ending.length), ...ENCLITICS.get(ending) });
    unit.form = unit.form.slice(0, -ending.length);
  }
  return unit;
}

/** A compound has its auxiliary's tag with a capital for the tense, or for a tenseless mood. */
function compoundTag(tag: string): string {
  const at = tag[3] === '0' ? 4 : 3;
  return tag.slice(0, at) + tag.charAt(at).toUpperCase() + tag.slice(at + 1);
}

/** `he comido` and the `ha sido` of `ha sido comido` are compounds; `fue comido` is not. */
function isCompound(first: Unit, second: Unit | undefined, third: Unit | undefined): boolean {
  if (first.part === 'CT1') return second?.part === 'CT2';
  return first.part === 'PCT1' && second?.part === 'PCT2' && third?.part === 'PCT3';
}

/** Joins compound tenses and splits enclitics. `tokens` gives each item's token. */
function galenaItems(items: readonly Item[], tokens: readonly number[]): Item[] {
  const units: Unit[] = [];
  items.forEach((item, index) => {
    const host = tokens[index - 1] === tokens[index] ? units.at(-1) : undefined;
    const unit = unitOf(item, tokens[index + 1] === tokens[index]);
    if (host) host.enclitics.push(unit);
    else units.push(unit);
  });
  const result: Item[] = [];
  for (let index = 0; index < units.length; index++) {
    const unit = units[index];
    if (isCompound(unit, units.at(index + 1), units.at(index + 2))) {
      const { form, lemma, enclitics } = units[++index];
      const tag = unit.tag && compoundTag(unit.tag);
      result.push({ form: `${unit.form} ${form}`, tag, lemma }, ...unit.enclitics, ...enclitics);
    } else result.push(unit, ...unit.enclitics);
  }
  return result;
}

/** Other corpora join a phrase's words with underscores, and this syntax with spaces. */
function field(text: string): string {
  return text.replace(/(?<=\p{L})_(?=\p{L})/gu, ' ').replace(/["\\]/g, '\\$&');
}

export function formatGalena(items: readonly Item[], tokens: readonly number[]): string[] {
  return galenaItems(items, tokens).map(
    ({ form, tag = '', lemma = '' }) => `=> *["${field(form)}", (${tag}), "${field(lemma)}"]`,
  );
}

export function parseGalena(line: string): Item | undefined {
  const match = LINE.exec(line);
  if (!match) return undefined;
  const [form, lemma] = [match[1], match[3]].map((text) => text.replace(/\\(["\\])/g, '$1'));
  return { form, tag: match[2] || undefined, lemma: lemma || undefined };
}
