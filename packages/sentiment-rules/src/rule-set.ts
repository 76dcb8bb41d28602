import { EbroError, readPackFiles, readTextFile, type Resources, type TextFile } from '@ebro/core';
import { lineInYaml, parseYaml } from '@ebro/core/yaml';
import * as z from 'zod';
import { ruleFileSchema, type ConditionSpec, type RuleFile, type RuleSpec } from './schema.ts';

/** The options that choose a rule set, which `rules` and `verdict` share. */
export const ruleOptions = z.strictObject({
  rules: z.string().default('default'),
  source: z.string().optional(),
  explain: z.boolean().default(false),
});

/** Every file that applies, folded into one. */
export interface RuleSet {
  lists: Map<string, Map<string, number>>;
  rules: Map<string, RuleSpec>;
  weights: { negative: number; repeated: number };
  verdict: { neutral: number; tie: 'positive' | 'negative'; ending: number };
}

interface Layer {
  file: TextFile;
  content: RuleFile;
  /** Set when its lists may go unread: it is built in, or its rules are left out. */
  spareLists?: boolean;
}

const BASES = ['default', 'sisa', 'none'];
const MAX_CACHED_FILES = 16;

// Both plugins read the same files, and parsing YAML is most of their start-up time.
const parsed = new Map<string, RuleFile>();

function layerOf(file: TextFile): Layer {
  const content = parsed.get(file.text) ?? parseYaml(file, ruleFileSchema);
  if (parsed.size >= MAX_CACHED_FILES) parsed.clear();
  parsed.set(file.text, content);
  return { file, content };
}

function listsAlone({ file, content: { version, lists } }: Layer): Layer {
  return { file, content: { version, lists }, spareLists: true };
}

/** sisa.yaml and default.yaml, already parsed and checked, which saves a cold start that work. */
async function readBuiltIn({ host }: Resources): Promise<Layer[]> {
  const file = await readTextFile(host, new URL('../data/built-in.json', import.meta.url));
  const contents = JSON.parse(file.text) as RuleFile[];
  return contents.map((content) => ({ file, content, spareLists: true }));
}

async function readLayers(
  resources: Resources,
  { rules, source }: z.output<typeof ruleOptions>,
): Promise<Layer[]> {
  const given = BASES.includes(rules) ? [] : [layerOf(await readTextFile(resources.host, rules))];
  if (source !== undefined) given.push(layerOf({ name: 'rules.source', text: source }));
  const asked = given.findLast(({ content }) => content.base)?.content.base;
  const base = asked ?? (BASES.includes(rules) ? rules : 'default');
  const [sisa, shared] = await readBuiltIn(resources);
  const beyond = [shared, ...(await readPackFiles(resources, 'rules.yaml')).map(layerOf)];
  return [
    base === 'none' ? listsAlone(sisa) : sisa,
    ...(base === 'default' ? beyond : beyond.map(listsAlone)),
    ...given,
  ];
}

function addLists({ lists }: RuleSet, content: RuleFile): void {
  for (const [name, terms] of Object.entries(content.lists ?? {})) {
    const list = lists.get(name) ?? new Map<string, number>();
    lists.set(name, list);
    for (const [term, value] of terms) {
      if (value === false) list.delete(term);
      else list.set(term, value);
    }
  }
}

function listsNamedBy({ when = [], unless = [], fence = [] }: RuleSpec): string[] {
  return [...when, ...unless, ...fence]
    .flatMap((test): (ConditionSpec | undefined)[] => [test, test.after, test.before, test.head])
    .flatMap((test) => test?.list ?? []);
}

/** What is wrong with a rule once it has all that it inherits, as a cause and a remedy. */
function faultOf(rule: RuleSpec, { lists, rules }: RuleSet): [string, string] | undefined {
  if (!rule.when) {
    const known = [...rules.keys()].join(', ');
    return ['is new and has no "when"', `Add one, or name a rule to change (${known})`];
  }
  const missing = listsNamedBy(rule).find((name) => !lists.has(name));
  if (missing) return [`names the unknown list "${missing}"`, 'Add it under "lists"'];
  if ((rule.weight ?? rule.shift ?? rule.otherwise) === undefined) {
    return ['changes nothing', 'Give it "weight", "shift" or "otherwise"'];
  }
  return undefined;
}

function addRules(set: RuleSet, { file, content }: Layer): void {
  for (const [id, fields] of Object.entries(content.rules ?? {})) {
    const rule = { ...set.rules.get(id), ...fields };
    const fault = faultOf(rule, set);
    if (fault) {
      const place = { file: file.name, line: lineInYaml(file.text, ['rules', id]) };
      throw new EbroError('pack', `rule "${id}" ${fault[0]}`, fault[1], place);
    }
    set.rules.set(id, rule);
  }
}

/** A list that no rule reads is a misspelt name, and would otherwise do nothing in silence. */
function checkListsAreRead(layers: readonly Layer[], { rules }: RuleSet): void {
  const spare = layers.flatMap(({ content, spareLists }) =>
    spareLists ? Object.keys(content.lists ?? {}) : [],
  );
  const read = new Set([...spare, ...[...rules.values()].flatMap(listsNamedBy)]);
  for (const { file, content } of layers) {
    const name = Object.keys(content.lists ?? {}).find((list) => !read.has(list));
    if (name === undefined) continue;
    const place = { file: file.name, line: lineInYaml(file.text, ['lists', name]) };
    const remedy = `Name it in a rule, or use one of ${[...read].join(', ')}`;
    throw new EbroError('pack', `no rule reads the list "${name}"`, remedy, place);
  }
}

/** The paper's rules, the shared ones, each pack's and then the user's, each over the last. */
export async function readRuleSet(
  resources: Resources,
  options: z.output<typeof ruleOptions>,
): Promise<RuleSet> {
  const set: RuleSet = {
    lists: new Map(),
    rules: new Map(),
    weights: { negative: 1, repeated: 1 },
    verdict: { neutral: 0, tie: 'negative', ending: 0 },
  };
  const layers = await readLayers(resources, options);
  for (const layer of layers) {
    addLists(set, layer.content);
    addRules(set, layer);
    Object.assign(set.weights, layer.content.weights);
    Object.assign(set.verdict, layer.content.verdict);
  }
  checkListsAreRead(layers, set);
  return set;
}
