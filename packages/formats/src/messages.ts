const MAX_QUOTED_LENGTH = 40;

/** A piece of the user's file, made short and safe for a one-line message. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${oneLine(short)}"`;
}

const CONTROL = /[\p{Cc}\u2028\u2029]/u;
const CONTROLS = new RegExp(`${CONTROL.source}+`, 'gu');

export function hasControls(text: string): boolean {
  return CONTROL.test(text);
}

/** Turns each run of tabs, line breaks and other control characters into a space. */
export function oneLine(text: string): string {
  return text.replace(CONTROLS, ' ');
}
