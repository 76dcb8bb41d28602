import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EbroError, readTextFile, stripAccents } from '@ebro/core';
import { fileError, host } from '@ebro/core/host';
import { UNDETERMINED } from '@ebro/standard';
import { Option, type Command } from 'commander';
import { note } from '../../messages.ts';
import { collect } from '../../options.ts';
import { announce, locateModule, PACK_IDS, resolvePack } from '../../packages.ts';
import { scaffold, type Parent } from './templates.ts';

interface Flags {
  id?: string;
  name?: string;
  extends?: string[];
  standalone?: boolean;
}

/** With no models of its own or to borrow, a pack could not run. */
const DEFAULT_PARENT = 'es';
const SCHEMAS = ['rules.json', 'examples.json'];

function idFor(folder: string, given?: string): string {
  const words = stripAccents(basename(resolve(folder)).toLowerCase()).match(/[a-z0-9]+/g) ?? [];
  const id = given ?? words.join('-').replace(/^ebro-lang-/, '');
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) {
    const remedy = 'Give --id with lower-case letters, digits and hyphens';
    throw new EbroError('option', `"${id}" cannot be a pack's id`, remedy);
  }
  if ([...PACK_IDS, 'auto', UNDETERMINED].includes(id)) {
    throw new EbroError('option', `the id "${id}" is taken`, 'Give another with --id');
  }
  return id;
}

async function parentOf(folder: string, name: string): Promise<Parent> {
  const pack = await resolvePack(name);
  announce(pack);
  if (PACK_IDS.includes(name)) return { pack, specifier: `@ebro/lang-${name}` };
  if (!existsSync(name)) return { pack, specifier: name };
  const path = relative(folder, fileURLToPath(await locateModule(name)));
  note(`${name} is imported by its path: before publishing, import its package in index.js`);
  const steps = path.split(sep).map(encodeURIComponent);
  return { pack, specifier: [...(steps[0] === '..' ? [] : ['.']), ...steps].join('/') };
}

/** Copies, so that an editor finds them with nothing installed and no network. */
async function readSchemas(): Promise<Record<string, string>> {
  const entries = SCHEMAS.map(async (name) => {
    const url = new URL(import.meta.resolve(`@ebro/sentiment-rules/schema/${name}`));
    return [`schema/${name}`, (await readTextFile(host, url)).text] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

function writeFolder(folder: string, files: Record<string, string>): void {
  const isTaken = (name: string): boolean => !name.startsWith('.');
  try {
    mkdirSync(folder, { recursive: true });
    if (!readdirSync(folder).some(isTaken)) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
      return;
    }
  } catch (error) {
    throw fileError(folder, error);
  }
  throw new EbroError('file', 'the folder is not empty', 'Name a new one', { file: folder });
}

async function run(folder: string, flags: Flags): Promise<void> {
  const id = idFor(folder, flags.id);
  const listed = flags.standalone ? [] : (flags.extends ?? [DEFAULT_PARENT]);
  const names = new Set(listed.flatMap((list) => list.split(',')).map((name) => name.trim()));
  const parents = await Promise.all([...names].map((name) => parentOf(folder, name)));
  const files = scaffold({ id, name: flags.name ?? id, parents });
  writeFolder(folder, { ...files, ...(await readSchemas()) });
  note(
    flags.standalone
      ? `wrote pack "${id}" in ${folder}. It has no models yet: train them with "ebro pack train"`
      : `wrote pack "${id}" in ${folder}, extending ${[...names].join(', ')}. ` +
          'Edit its data folder, then run "ebro pack check"',
  );
}

export function define(command: Command): void {
  const standalone = new Option('--standalone', 'extend no pack: you will train every model');
  command
    .argument('<folder>', 'a new or empty folder')
    .option('--id <id>', "what results call the pack (default: the folder's name)")
    .option('--name <name>', 'its name for people (default: the id)')
    .option(
      '--extends <pack>',
      `an id, package or folder to inherit from (repeatable; default: ${DEFAULT_PARENT})`,
      collect,
    )
    .addOption(standalone.conflicts('extends'))
    .action(run);
}
