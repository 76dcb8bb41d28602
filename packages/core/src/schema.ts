import { EbroError } from './errors.ts';

export interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Outcome<T> =
  { readonly value: T; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

/** A Standard Schema, which zod, valibot and arktype schemas all are. */
export interface Schema<T> {
  readonly '~standard': { readonly validate: (value: unknown) => Outcome<T> | Promise<Outcome<T>> };
}

export function pathOf({ path = [] }: SchemaIssue): PropertyKey[] {
  return path.map((step) => (typeof step === 'object' ? step.key : step));
}

/** The checked value with its defaults, or the error that `fail` makes of the first issue. */
export function validate<T>(
  schema: Schema<T>,
  value: unknown,
  fail: (issue: SchemaIssue) => Error,
): T {
  const outcome = schema['~standard'].validate(value);
  if (outcome instanceof Promise) throw new TypeError('Schemas must be synchronous');
  if (outcome.issues) throw fail(outcome.issues[0]);
  return outcome.value;
}

/** Checks the options of a plugin or trainer. With no schema, it takes none. */
export function checkOptions<T>(owner: string, schema: Schema<T> | undefined, given = {}): T {
  const fail = (issue: SchemaIssue): EbroError => {
    const name = [owner, ...pathOf(issue).map(String)].join('.');
    return new EbroError('option', `${name}: ${issue.message}`, `See the options of "${owner}"`);
  };
  if (schema) return validate(schema, given, fail);
  if (Object.keys(given).length > 0) throw fail({ message: 'it takes no options' });
  return given as T;
}
