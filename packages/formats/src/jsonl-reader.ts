import { EbroError } from '@ebro/core';
import { findColumns, missingColumn, type Columns } from './columns.ts';
import { peek, type TextStream } from './decode.ts';
import { piecesOf, reject, type Content, type Piece, type ReadOptions } from './input.ts';
import { quote } from './messages.ts';
import { jsonMembers } from './row.ts';
import { joinTexts } from './table.ts';

type JsonObject = Record<string, unknown>;

/** A key, or a key and a key inside its value. */
type Path = readonly string[];

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseObject(json: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function likelyCause(json: string): string {
  if (json.startsWith('[')) return ' but a list';
  return /:\s*(?:NaN|-?Infinity)\s*[,}]/.test(json)
    ? ', since JSON has null and no NaN or Infinity'
    : '';
}

function valueAt(object: JsonObject, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) => (isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    object,
  );
}

/** The fields that can hold a text or a label, by their dotted names. */
function pathsOf(objects: readonly JsonObject[]): Map<string, Path> {
  const paths = new Map<string, Path>();
  for (const [key, value] of objects.flatMap((object) => Object.entries(object))) {
    if (!isObject(value)) paths.set(key, [key]);
    else for (const inner of Object.keys(value)) paths.set(`${key}.${inner}`, [key, inner]);
  }
  return paths;
}

/** Undefined for a list, an object or a missing field. */
function scalarText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return value === null ? '' : undefined;
}

function idOf(object: JsonObject, json: string, path: Path): string | undefined {
  const id = valueAt(object, path);
  if (typeof id !== 'number' || Number.isSafeInteger(id)) return scalarText(id);
  return new Map(jsonMembers(json)).get(path[0]);
}

async function* readRecords(
  file: string,
  batches: AsyncIterable<string[]>,
  paths: readonly Path[],
  { texts, label, id }: Columns,
  options: ReadOptions,
): AsyncGenerator<Piece[]> {
  let line = 0;
  let count = 0;
  const bad = (reason: string, remedy: string): Piece[] => {
    reject(
      new EbroError('format', reason, `${remedy}, or use --skip-bad`, { file, line }),
      options,
    );
    return [];
  };
  const read = (content: string): Piece[] => {
    line++;
    const json = content.trim();
    if (json === '') return [];
    count++;
    const object = parseObject(json);
    if (!object)
      return bad(`not a JSON object${likelyCause(json)}`, 'Write one whole object on each line');
    const values = texts.map((index) => scalarText(valueAt(object, paths[index])));
    const found = values.filter((value) => value !== undefined);
    if (found.length === 0 && texts.length > 0) {
      return bad(`no text in the field ${quote(paths[texts[0]].join('.'))}`, 'Give it a string');
    }
    const name = id === undefined ? undefined : idOf(object, json, paths[id]);
    const gold = label === undefined ? undefined : scalarText(valueAt(object, paths[label]));
    return piecesOf(joinTexts(found), name || String(count), { json }, gold?.trim() || undefined);
  };
  for await (const lines of batches) yield lines.flatMap(read);
}

export function readJsonl(stream: TextStream, options: ReadOptions): Promise<Content> {
  return peek(stream.lines(), (head, batches) => {
    const objects = head.map((line) => parseObject(line.trim())).filter(isObject);
    const names = [...new Set(objects.flatMap((object) => Object.keys(object)))];
    // With no object to go by, the bad lines are the fault to report.
    const paths = pathsOf(objects.length > 0 ? objects : [{ text: '' }]);
    const header = [...paths.keys()];
    const columns = objects.length > 0 ? findColumns(header, options) : { texts: [0] };
    if (!columns) throw missingColumn(stream.name, header, options);
    return {
      table: { header: names, names },
      batches: readRecords(stream.name, batches, [...paths.values()], columns, options),
    };
  });
}
