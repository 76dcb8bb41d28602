const MAX_QUOTED_LENGTH = 40;

/** A piece of the user's file, made short and safe for a one-line message. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${oneLine(short)}"`;
}

// The ranges between printable characters: a negated class is much quicker than `\p{Cc}`.
const CONTROLS = /[^ -~\u00a0-\u2027\u202a-\uffff]+/g;

/** Turns each run of tabs and line breaks into a space, and other control codes into `�`. */
export function oneLine(text: string): string {
  return text.replace(CONTROLS, (run) =>
    (run.trim() ? run.replace(/\S/g, '�') : run).replace(/\s+/g, ' '),
  );
}
