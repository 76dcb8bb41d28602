import { codeAt, lengthOf } from '@ebro/core';

/** Text, text that is already in UTF-8, or a list of these to be written in order. */
export type Output = string | Uint8Array | readonly Output[];

const SLAB = 2 ** 17;
const MOST_BYTES_A_UNIT = 3;
const encoder = new TextEncoder();

/** A text that recurs, ready to be copied four bytes at a time: its length in bytes, then those. */
export type Packed = readonly number[];

export function pack(text: string): Packed {
  const bytes = new Uint8Array(MOST_BYTES_A_UNIT * text.length + 4);
  const { written } = encoder.encodeInto(text, bytes);
  const view = new DataView(bytes.buffer);
  const packed = [written];
  for (let at = 0; at < written; at += 4) packed.push(view.getInt32(at, true));
  return packed;
}

/** Builds UTF-8 from many short pieces, several times faster than joining them as strings. */
export class ByteBuilder {
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #start = 0;
  #at = 0;

  /** Adds a short text and then one byte, unless the text has a control code or is not Latin. */
  tryCell(text: string, end: number): boolean {
    const length = lengthOf(text);
    const bytes = this.#reserve(2 * length + 1);
    let at = this.#at;
    for (let i = 0; i < length; i++) {
      const code = codeAt(text, i);
      if (code >= 0x20 && code < 0x7f) bytes[at++] = code;
      else if (code < 0xa0 || code > 0x7ff) return false;
      else {
        bytes[at++] = 0xc0 | (code >> 6);
        bytes[at++] = 0x80 | (code & 0x3f);
      }
    }
    bytes[at] = end;
    this.#at = at + 1;
    return true;
  }

  packed(packed: Packed): void {
    this.#reserve(4 * packed.length);
    const view = this.#view;
    for (let i = 1, at = this.#at; i < packed.length; i++, at += 4)
      view.setInt32(at, packed[i], true);
    this.#at += packed[0];
  }

  text(text: string): void {
    const bytes = this.#reserve(MOST_BYTES_A_UNIT * text.length);
    this.#at += encoder.encodeInto(text, bytes.subarray(this.#at)).written;
  }

  /** Drops what was added and not taken, such as half a sentence whose writing failed. */
  discard(): void {
    this.#at = this.#start;
  }

  /** What was added since the last call. Its memory is never written again. */
  take(): Uint8Array {
    return this.#bytes.subarray(this.#start, (this.#start = this.#at));
  }

  #reserve(count: number): Uint8Array {
    if (this.#at + count > this.#bytes.length) this.#grow(count);
    return this.#bytes;
  }

  /** Moves what is not yet taken to new memory, with room for `count` bytes more. */
  #grow(count: number): void {
    const pending = this.take();
    this.#bytes = new Uint8Array(Math.max(SLAB, 2 * pending.length + count));
    this.#view = new DataView(this.#bytes.buffer);
    this.#bytes.set(pending);
    this.#start = 0;
    this.#at = pending.length;
  }
}

function flatten(output: Output, pieces: (string | Uint8Array)[]): (string | Uint8Array)[] {
  if (typeof output === 'string' || output instanceof Uint8Array) pieces.push(output);
  else for (const part of output) flatten(part, pieces);
  return pieces;
}

/** One string, or one array of bytes if any piece is in bytes. */
export function joinOutput(output: Output): string | Uint8Array {
  const pieces = flatten(output, []);
  if (pieces.every((piece) => typeof piece === 'string')) return pieces.join('');
  let size = 0;
  for (const piece of pieces) {
    size += piece.length * (typeof piece === 'string' ? MOST_BYTES_A_UNIT : 1);
  }
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    if (typeof piece === 'string') at += encoder.encodeInto(piece, bytes.subarray(at)).written;
    else {
      bytes.set(piece, at);
      at += piece.length;
    }
  }
  return bytes.subarray(0, at);
}

export function textOf(output: Output): string {
  const joined = joinOutput(output);
  if (typeof joined === 'string') return joined;
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(joined);
}
