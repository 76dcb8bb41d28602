import type { EbroError } from '@ebro/core';

/** One line on standard error. Control characters from users' files never reach the terminal. */
export function note(message: string): void {
  const line = message.replace(/\s*\n\s*/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');
  // On a terminal the line may take the place of a progress bar.
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}ebro: ${line}\n`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** By name, because a stranger's plugin may bring its own copy of the class. */
export function isEbroError(error: unknown): error is EbroError {
  return error instanceof Error && error.name === 'EbroError';
}
