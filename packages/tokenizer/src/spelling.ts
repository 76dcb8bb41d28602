/** Text that is already in NFC and has no invisible character or curly apostrophe. */
const PLAIN = /^[ -_a-~¡-¬¿-ÿ]*$/;
const APOSTROPHES = /[’‘´`ʼ]/g;
/** A soft hyphen, word joiner or direction mark beside something visible. */
const INVISIBLE = /[\u00ad\u200e\u200f\u2060]/g;

/** A typed token as a word: in NFC, without the invisible marks that editors leave in it. */
export function wordForm(typed: string): string {
  return PLAIN.test(typed) ? typed : (typed.replace(INVISIBLE, '') || typed).normalize('NFC');
}

/** What rules look a form up by: lower case, NFC and a straight apostrophe. */
export function keyOf(typed: string): string {
  if (PLAIN.test(typed)) return typed.toLowerCase();
  // İ alone grows in lower case, and a key lines up with its form letter by letter.
  return wordForm(typed).replace(APOSTROPHES, "'").replaceAll('İ', 'I').toLowerCase();
}

export function isCapitalised(form: string): boolean {
  return !form.startsWith(form.charAt(0).toLowerCase());
}

export function isAllCapitals(form: string): boolean {
  return form.length > 1 && isCapitalised(form) && form === form.toUpperCase();
}

/** Gives lower-case words the case of the token that they come from: `Al` is `A` and `el`. */
export function inCaseOf(form: string, words: readonly string[]): readonly string[] {
  if (isAllCapitals(form)) return words.map((word) => word.toUpperCase());
  if (!isCapitalised(form)) return words;
  return words.with(0, words[0].charAt(0).toUpperCase() + words[0].slice(1));
}
