// The safetensors layout: a little-endian 64-bit header length, a JSON header, then the arrays.
import { EbroError } from './errors.ts';
import type { Host } from './host.ts';
import type { Model, ModelInfo, TensorData } from './model.ts';
import { hashText } from './text.ts';

const FORMAT_VERSION = 1;
const MAX_MODEL_BYTES = 2 ** 30;

// Widest first, which is the order in the file: every array is then aligned with no padding.
const DTYPES = {
  F32: Float32Array,
  I32: Int32Array,
  U32: Uint32Array,
  I16: Int16Array,
  U16: Uint16Array,
  I8: Int8Array,
  U8: Uint8Array,
};

interface Entry {
  dtype: keyof typeof DTYPES;
  shape: number[];
  data_offsets: [number, number];
}

interface Metadata {
  format: string;
  formatVersion: string;
  info: string;
  config: string;
  checksum: string;
}

const BLOCK = 1024;

function mixBlock(hash: number, words: Int32Array, from: number, to: number): number {
  for (let i = from; i < to; i++) {
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ words[i], 0x01000193);
  }
  return hash;
}

/** Covers the arrays, their layout and the metadata. `body` must be aligned to four bytes. */
function checksum(entries: object, info: string, config: string, body: Uint8Array): string {
  const words = new Int32Array(body.buffer, body.byteOffset, body.length >> 2);
  let hash = hashText(config, hashText(info, hashText(JSON.stringify(entries)))) | 0;
  // In blocks, so that the engine compiles one small loop, once.
  for (let at = 0; at < words.length; at += BLOCK) {
    hash = mixBlock(hash, words, at, Math.min(at + BLOCK, words.length));
  }
  for (const byte of body.subarray(words.length * 4)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16);
}

export function encodeModel(model: Model): Uint8Array {
  const entries: Record<string, Entry> = {};
  let size = 0;
  for (const dtype of Object.keys(DTYPES) as Entry['dtype'][]) {
    for (const [name, data] of Object.entries(model.tensors)) {
      if (!(data instanceof DTYPES[dtype])) continue;
      entries[name] = { dtype, shape: [data.length], data_offsets: [size, size + data.byteLength] };
      size += data.byteLength;
    }
  }
  if (size > MAX_MODEL_BYTES) throw tooLarge();
  const body = new Uint8Array(size);
  for (const [name, { data_offsets }] of Object.entries(entries)) {
    const { buffer, byteOffset, byteLength } = model.tensors[name];
    body.set(new Uint8Array(buffer, byteOffset, byteLength), data_offsets[0]);
  }
  const info = JSON.stringify(model.info);
  const config = JSON.stringify(model.config ?? null);
  const __metadata__: Metadata = {
    format: 'ebro',
    formatVersion: String(FORMAT_VERSION),
    info,
    config,
    checksum: checksum(entries, info, config, body),
  };
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__, ...entries }));
  const headerLength = Math.ceil(header.length / 8) * 8;
  const bytes = new Uint8Array(8 + headerLength + size);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.fill(0x20, 8, 8 + headerLength).set(header, 8);
  bytes.set(body, 8 + headerLength);
  return bytes;
}

function tooLarge(file?: string): EbroError {
  return new EbroError('limit', 'the model is over 1 GiB', 'Train a smaller one', { file });
}

function fromNewerVersion(file: string | undefined, found: unknown, known: number): EbroError {
  const reason = `the model is in version ${String(found)} of its format, newer than ${known}`;
  return new EbroError('model', reason, 'Upgrade Ebro', { file });
}

/** The arrays are views of `bytes`, which must not change afterwards. */
export function decodeModel(bytes: Uint8Array, file?: string): Model {
  const fail = (reason: string): EbroError =>
    new EbroError('model', reason, 'Copy, install or train the model again', { file });
  if (bytes.length > MAX_MODEL_BYTES + 2 ** 26) throw tooLarge(file);
  if (bytes[8] !== 0x7b) throw fail('not an Ebro model');
  const bodyStart = 8 + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (bodyStart > bytes.length) throw fail('the model is cut short');
  let header: { __metadata__?: Metadata };
  try {
    header = JSON.parse(new TextDecoder().decode(bytes.subarray(8, bodyStart))) as typeof header;
  } catch {
    throw fail('the model is corrupt');
  }
  const { __metadata__: metadata, ...rest } = header;
  if (metadata?.format !== 'ebro') throw fail('not an Ebro model');
  if (Number(metadata.formatVersion) > FORMAT_VERSION) {
    throw fromNewerVersion(file, metadata.formatVersion, FORMAT_VERSION);
  }
  const entries = Object.entries(rest as Record<string, Partial<Entry> | null>);
  const view = bytes.subarray(bodyStart);
  const body = view.byteOffset % 4 === 0 ? view : new Uint8Array(view);
  if (entries.some(([, entry]) => Number(entry?.data_offsets?.[1]) > body.length)) {
    throw fail('the model is cut short');
  }
  const { info = '', config = '' } = metadata as Partial<Metadata>;
  if (checksum(rest, info, config, body) !== metadata.checksum) throw fail('the model is corrupt');

  const tensors: Record<string, TensorData> = {};
  for (const [name, { dtype, shape, data_offsets }] of entries as [string, Entry][]) {
    const start = body.byteOffset + data_offsets[0];
    tensors[name] = new DTYPES[dtype](body.buffer as ArrayBuffer, start, shape[0]);
  }
  return Object.freeze({
    info: Object.freeze(JSON.parse(info) as ModelInfo),
    config: JSON.parse(config) as unknown,
    tensors: Object.freeze(tensors),
  });
}

export async function readModel(host: Host, location: string | URL): Promise<Model> {
  return decodeModel(await host.read(location), host.nameOf(location));
}

/** Refuses a model that is for another plugin, or in a layout newer than `version`. */
export function expectModel(model: Model, plugin: string, version: number, file?: string): void {
  if (model.info.plugin !== plugin) {
    const reason = `the model is for "${model.info.plugin}", not "${plugin}"`;
    throw new EbroError('model', reason, `Pass a model trained for "${plugin}"`, { file });
  }
  if (model.info.version > version) throw fromNewerVersion(file, model.info.version, version);
}
