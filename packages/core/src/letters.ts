// Reading a word letter by letter. The engine holds strings in some ten ways, and where a line of
// code has met more than four it looks `length` and `charCodeAt` up afresh each time, which makes
// such a loop four times slower. These spare it the look-up.

export function lengthOf(text: string): number {
  return String.prototype.concat.call(text).length;
}

export function codeAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

/** As the method, which costs a call into the engine. */
export function endsWith(text: string, ending: string, end = lengthOf(text)): boolean {
  const length = lengthOf(ending);
  if (length > end) return false;
  for (let i = 1; i <= length; i++) {
    if (codeAt(ending, length - i) !== codeAt(text, end - i)) return false;
  }
  return true;
}
