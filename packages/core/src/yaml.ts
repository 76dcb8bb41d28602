import { EVENT_ID, getScalarValue, loadAll, parseEvents, YAMLException, type Event } from 'js-yaml';
import { EbroError, messageOf } from './errors.ts';
import { pathOf, validate, type Schema } from './schema.ts';
import type { TextFile } from './text.ts';

/** How many times longer than its text a file may be once its aliases are written out. */
const MAX_EXPANSION = 100;

/** Text from a web page has no-break spaces. */
function withPlainSpaces(text: string): string {
  return text.replaceAll('\u00a0', ' ');
}

function isCollection({ type }: Event): boolean {
  return type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE;
}

/** The events that begin the nodes directly inside a collection: in a mapping, keys and values. */
function childrenOf(events: readonly Event[], parent: number): number[] {
  const children: number[] = [];
  for (let at = parent + 1, depth = Number(isCollection(events[parent])); depth > 0; at++) {
    if (events[at].type === EVENT_ID.POP) depth--;
    else if (depth === 1) children.push(at);
    if (isCollection(events[at])) depth++;
  }
  return children;
}

/** Below zero for an empty value. */
function offsetOf(event: Event): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
  return 'start' in event ? event.start : -1;
}

/** The line of the entry at `path`, or of its nearest ancestor that the file has. */
export function lineInYaml(text: string, path: readonly PropertyKey[]): number {
  const source = withPlainSpaces(text);
  const events = parseEvents(source, {});
  const isKey = (event: Event, step: PropertyKey): boolean =>
    event.type === EVENT_ID.SCALAR && getScalarValue(source, event) === String(step);
  let node = 1;
  let offset = offsetOf(events[node]);
  for (const step of path) {
    const children = childrenOf(events, node);
    const isMapping = events[node].type === EVENT_ID.MAPPING;
    const index = children.findIndex((child, at) =>
      isMapping ? at % 2 === 0 && isKey(events[child], step) : at === step,
    );
    if (index < 0) break;
    offset = Math.max(offset, offsetOf(events[children[index]]));
    node = children[index + Number(isMapping)];
  }
  return source.slice(0, Math.max(0, offset)).split(/\r\n?|\n/).length;
}

/** Aliases can repeat a part without end, or make it hold itself. */
function isLargerThan(limit: number, value: unknown): boolean {
  const pending = [value];
  for (let size = 0; pending.length > 0;) {
    const item = pending.pop();
    if (typeof item === 'string') size += item.length;
    if (typeof item === 'object' && item !== null) {
      for (const child of Object.values(item)) pending.push(child);
    }
    if (++size + pending.length > limit) return true;
  }
  return false;
}

/** Parses and checks a YAML (or JSON) file. Errors name the file, the line and the field. */
export function parseYaml<T>({ name, text }: TextFile, schema: Schema<T>): T {
  const fail = (reason: string, remedy: string, line?: number): EbroError =>
    new EbroError('format', reason, remedy, { file: name, line });
  let documents: unknown[];
  try {
    documents = loadAll(withPlainSpaces(text));
  } catch (error) {
    if (!(error instanceof YAMLException)) throw fail(messageOf(error), 'Mend the YAML');
    throw fail(error.reason, 'Mend the YAML', error.mark && error.mark.line + 1);
  }
  const [value = null, ...others] = documents;
  if (others.length > 0) throw fail('it holds several documents', 'Remove the lines of "---"');
  if (isLargerThan(MAX_EXPANSION * (text.length + 1), value)) {
    throw fail(`its aliases make it over ${MAX_EXPANSION} times as long`, 'Use fewer aliases');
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
