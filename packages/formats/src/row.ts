/** JSON as it was written, for what a JavaScript number or a flat cell cannot hold. */
export interface RawJson {
  json: string;
}

export type Cell = string | number | boolean | Date | null | RawJson;

/** A record of the input: a table's cells under their names, or a JSON object's own text. */
export type Row = { names: readonly string[]; cells: readonly Cell[] } | RawJson;

/** The index just past the string that opens at `start`. */
function stringEnd(json: string, start: number): number {
  let at = start + 1;
  while (json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at + 1;
}

/** The keys of a valid JSON object, each with its value's text. */
export function jsonMembers(json: string): [string, string][] {
  const members: [string, string][] = [];
  let depth = 0;
  let start = 1;
  let colon = 0;
  for (let at = 1; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') at = stringEnd(json, at) - 1;
    else if (mark === '{' || mark === '[') depth++;
    else if (depth > 0) depth -= Number(mark === '}' || mark === ']');
    else if (mark === ':') colon = at;
    else if ((mark === ',' || mark === '}') && colon > start) {
      members.push([
        JSON.parse(json.slice(start, colon)) as string,
        json.slice(colon + 1, at).trim(),
      ]);
      start = at + 1;
    }
  }
  return members;
}

function cellOf(json: string): Cell {
  if (/^["tfn]/.test(json)) return JSON.parse(json) as Cell;
  return String(Number(json)) === json ? Number(json) : { json };
}

export function rowCells(row: Row): [string, Cell][] {
  if ('json' in row) return jsonMembers(row.json).map(([name, json]) => [name, cellOf(json)]);
  return row.names.map((name, index) => [name, row.cells[index] ?? null]);
}

export function isRawJson(cell: Cell): cell is RawJson {
  return typeof cell === 'object' && cell !== null && 'json' in cell;
}

/** A spreadsheet's dates have no time zone, so none is written. */
export function cellText(cell: Cell = null): string {
  if (cell === null) return '';
  if (cell instanceof Date) return cell.toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '');
  return isRawJson(cell) ? cell.json : String(cell);
}

/** A row's fields as names and text, for showing. */
export function rowFields(row: Row | undefined): [string, string][] {
  return row ? rowCells(row).map(([name, cell]) => [name, cellText(cell)]) : [];
}
