import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { EbroError, messageOf } from './errors.ts';
import { pathOf, validate, type Schema } from './schema.ts';
import type { TextFile } from './text.ts';

/** Text from a web page has no-break spaces, and the parser takes no lone CR for a line's end. */
function parse(text: string, lineCounter: LineCounter): Document {
  const plain = text.replaceAll('\u00a0', ' ').replace(/\r(?!\n)/g, '\n');
  return parseDocument(plain, { lineCounter, prettyErrors: false });
}

/** The line of the entry at `path`, or of its nearest ancestor that the file has. */
export function lineInYaml(text: string, path: readonly PropertyKey[]): number {
  const lineCounter = new LineCounter();
  const document = parse(text, lineCounter);
  for (let depth = path.length; depth >= 0; depth--) {
    const parent = depth > 0 ? document.getIn(path.slice(0, depth - 1), true) : undefined;
    const keys = isMap(parent) ? parent.items.map(({ key }) => key) : [];
    const key = keys.find((one) => isScalar(one) && one.value === path[depth - 1]);
    const node = key ?? document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
  }
  return 1;
}

/** Parses and checks a YAML (or JSON) file. Errors name the file, the line and the field. */
export function parseYaml<T>({ name, text }: TextFile, schema: Schema<T>): T {
  const fail = (reason: string, remedy: string, line?: number): EbroError =>
    new EbroError('format', reason, remedy, { file: name, line });
  const lineCounter = new LineCounter();
  const document = parse(text, lineCounter);
  const error = document.errors.at(0);
  if (error) {
    const reason = error.code === 'RESOURCE_EXHAUSTION' ? 'it nests too deep' : error.message;
    throw fail(reason, 'Mend the YAML', lineCounter.linePos(error.pos[0]).line);
  }
  let value: unknown;
  try {
    value = document.toJS();
  } catch (cause) {
    throw fail(messageOf(cause), 'Mend the YAML aliases');
  }
  return validate(schema, value, (issue) => {
    if (value === null) return fail('the file is empty', 'Start it with "version: 1"');
    const path = pathOf(issue);
    const field = path.length > 0 ? `${path.map(String).join('.')}: ` : '';
    const unknownKeys = 'keys' in issue && Array.isArray(issue.keys) ? issue.keys.map(String) : [];
    const line = lineInYaml(text, [...path, ...unknownKeys.slice(0, 1)]);
    return fail(field + issue.message, 'Correct that field', line);
  });
}
