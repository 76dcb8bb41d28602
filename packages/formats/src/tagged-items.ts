/** A word of a tagged corpus. */
export interface Item {
  form: string;
  tag?: string;
  lemma?: string;
}

/** `/` in `form/tag/lemma`, `_` in `form_tag_lemma`. */
export type Separator = '/' | '_';

const NO_TAG = '?';
const MAX_PARTS = 100;

/** Splits at each separator that has no backslash before it. */
function split(text: string, separator: Separator): string[] {
  if (!text.includes('\\')) return text.split(separator);
  const parts = [''];
  for (let at = 0; at < text.length; at++) {
    const escapes = text[at] === '\\' && (text[at + 1] === separator || text[at + 1] === '\\');
    if (text[at] === separator) parts.push('');
    else parts[parts.length - 1] += text[escapes ? ++at : at];
  }
  return parts;
}

/**
 * Where the tag lies when the word has separators of its own. A lemma that repeats the form
 * settles it; then a lone part that starts with a capital; then the middle.
 */
function tagExtent(parts: readonly string[]): [number, number] | undefined {
  const { length } = parts;
  if (length === 3) return [1, 2];
  if (length > MAX_PARTS) return undefined;
  const joined = (from: number, to?: number): string =>
    parts.slice(from, to).join('/').toLowerCase();
  for (let side = (length - 1) >> 1; side > 0; side--) {
    const form = joined(0, side);
    if (form && form === joined(-side)) return [side, length - side];
  }
  const inner = parts.map((_, index) => index).slice(1, -1);
  const capitals = inner.filter((index) => /^[A-Z]/.test(parts[index]));
  const at = capitals.length === 1 ? capitals[0] : (length - 1) / 2;
  return Number.isInteger(at) ? [at, at + 1] : undefined;
}

function itemOf(parts: string[], separator: Separator, hasLemma: boolean): Item | undefined {
  const extent = hasLemma && parts.length > 2 ? tagExtent(parts) : [parts.length - 1, parts.length];
  if (!extent) return undefined;
  const [from, to] = extent;
  const [form, tag, lemma] = [parts.slice(0, from), parts.slice(from, to), parts.slice(to)].map(
    (field) => field.join(separator),
  );
  if (!form || !tag) return undefined;
  return {
    form,
    tag: tag === NO_TAG && form !== NO_TAG ? undefined : tag,
    lemma: lemma || undefined,
  };
}

/** A sentence's items, undefined where one is unreadable. Most of them say if there are lemmas. */
export function parseItems(texts: readonly string[], separator: Separator): (Item | undefined)[] {
  const parts = texts.map((text) => split(text, separator));
  const hasLemma = parts.filter(({ length }) => length > 2).length > parts.length / 2;
  return parts.map((item) => itemOf(item, separator, hasLemma));
}

/** Separators inside words get a backslash only in a sentence that would be misread without it. */
export function formatItems(items: readonly Item[], separator: Separator): string[] {
  const hasLemma = items.some(({ lemma }) => lemma !== undefined);
  const rows = items.map(({ form, tag = NO_TAG, lemma = '' }) =>
    (hasLemma ? [form, tag, lemma] : [form, tag]).map((field) => field.replace(/\s/g, '_')),
  );
  const plain = rows.map((fields) => fields.join(separator));
  const special = separator === '/' ? /[\\/]/g : /[\\_]/g;
  if (rows.every((fields) => fields.join('').search(special) < 0)) return plain;
  const survives = parseItems(plain, separator).every((item, index) => {
    const [form, tag, lemma = ''] = rows[index];
    return item?.form === form && (item.tag ?? NO_TAG) === tag && (item.lemma ?? '') === lemma;
  });
  if (survives) return plain;
  return rows.map((fields) =>
    fields.map((field) => field.replace(special, '\\$&')).join(separator),
  );
}
