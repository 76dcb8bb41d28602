// Treebanks respell figures (`1.676,9` as `1676.9`), so they are learned by shape: `#.###,#`.
const NUMERAL = /^[^\p{L}#]*\d[^\p{L}#]*$/u;

export function isNumeral(form: string): boolean {
  return NUMERAL.test(form);
}

/** `text` with the digits of `numeral`, in their order, replaced by `#`. */
export function maskDigits(text: string, numeral: string): string {
  const digits = numeral.replace(/\D/g, '');
  let next = 0;
  return text.replace(/\d/g, (digit) => {
    if (digit !== digits[next]) return digit;
    next++;
    return '#';
  });
}

export function restoreDigits(masked: string, numeral: string): string {
  const digits = numeral.replace(/\D/g, '');
  let next = 0;
  return masked.replace(/#/g, () => digits.charAt(next++));
}
