export type ErrorCode =
  | 'file'
  | 'encoding'
  | 'format'
  | 'option'
  | 'model'
  | 'pack'
  | 'pipeline'
  | 'training'
  | 'limit'
  | 'worker';

export interface Place {
  file?: string;
  line?: number;
}

/** A fault that the user can mend. Its message is one line: place, cause and remedy. */
export class EbroError extends Error {
  override readonly name = 'EbroError';

  constructor(
    readonly code: ErrorCode,
    readonly reason: string,
    readonly remedy: string,
    readonly place: Place = {},
  ) {
    const { file, line } = place;
    const where = line === undefined ? file : file ? `${file}:${line}` : `line ${line}`;
    super(`${where ? `${where}: ` : ''}${reason}. ${remedy}.`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
