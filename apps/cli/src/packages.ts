import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EbroError, lineage, messageOf, type Pack, type Plugin } from '@ebro/core';
import { builtInPlugin, isBuiltIn } from '@ebro/standard';
import { note } from './messages.ts';

const PACKS = new Map<string, () => Promise<{ default: Pack }>>([
  ['es', () => import('@ebro/lang-es')],
  ['ca', () => import('@ebro/lang-ca')],
  ['gl', () => import('@ebro/lang-gl')],
  ['pt', () => import('@ebro/lang-pt')],
  ['eu', () => import('@ebro/lang-eu')],
  ['en', () => import('@ebro/lang-en')],
  ['iberian', () => import('@ebro/lang-iberian')],
  ['es-en', () => import('@ebro/lang-es-en')],
]);

export const PACK_IDS = [...PACKS.keys()];

/** What `--lang auto` chooses among. */
export const SINGLE_LANGUAGES = ['es', 'ca', 'gl', 'pt', 'eu', 'en'];

/** A file, a folder's entry point, or a package as the working directory sees it. */
export async function locateModule(name: string): Promise<string> {
  const { resolve: resolveImport } = await import('import-meta-resolve');
  const path = resolve(name);
  if (!existsSync(path)) return resolveImport(name, pathToFileURL(resolve('index.js')).href);
  if (statSync(path).isFile()) return pathToFileURL(path).href;
  const manifest = join(path, 'package.json');
  const text = existsSync(manifest) ? readFileSync(manifest, 'utf8') : '{}';
  const own = JSON.parse(text.trim()) as { name?: string; exports?: unknown; main?: string };
  return own.name && own.exports
    ? resolveImport(own.name, pathToFileURL(manifest).href)
    : pathToFileURL(join(path, own.main ?? 'index.js')).href;
}

async function importDefault(name: string, kind: string, remedy: string): Promise<unknown> {
  const url = await locateModule(name).catch(() => undefined);
  if (!url?.startsWith('file:') || !existsSync(new URL(url))) {
    throw new EbroError('option', `there is no ${kind} "${name}"`, remedy);
  }
  (await import('./lend.ts')).lendPackages();
  try {
    return ((await import(url)) as { default?: unknown }).default;
  } catch (error) {
    const reason = `${kind} "${name}" does not load: ${messageOf(error)}`;
    throw new EbroError('pack', reason, 'Mend it, or install what it needs');
  }
}

function isPack(value: unknown): value is Pack {
  const { id, files, locate, terms } = Object(value) as Partial<Pack>;
  return typeof id === 'string' && Array.isArray(files) && typeof locate === 'function' && !!terms;
}

function isPlugin(value: unknown): value is Plugin {
  const { name, requires, provides, load } = Object(value) as Partial<Plugin>;
  const hasLayers = Array.isArray(requires) && Array.isArray(provides);
  return typeof name === 'string' && hasLayers && typeof load === 'function';
}

/** A pack by its id, or from a package or folder. */
export async function resolvePack(name: string): Promise<Pack> {
  const shipped = PACKS.get(name);
  if (shipped) {
    const { default: pack } = await shipped().catch((error: unknown) => {
      const reason = `pack "${name}" does not load: ${messageOf(error)}`;
      throw new EbroError('pack', reason, `Install @ebro/lang-${name}`);
    });
    return pack;
  }
  const remedy = `Name one of ${PACK_IDS.join(', ')} or a pack's folder, or install the package "${name}"`;
  const found = await importDefault(name, 'pack', remedy);
  if (isPack(found)) return found;
  const reason = `"${name}" is not a language pack`;
  throw new EbroError('pack', reason, 'Its default export needs id, files, locate and terms');
}

/** A built-in plugin by its name, or every plugin of a package or folder. */
export async function resolvePlugins(name: string): Promise<Plugin[]> {
  if (isBuiltIn(name)) return [await builtInPlugin(name)];
  const remedy = `Name a built-in one or a plugin's folder, or install the package "${name}"`;
  const found = [await importDefault(name, 'plugin', remedy)].flat();
  if (found.length > 0 && found.every(isPlugin)) return found;
  const reason = `"${name}" is not a plugin`;
  throw new EbroError('pack', reason, 'Its default export needs name, requires, provides and load');
}

const announced = new Set<string>();

/** Says, once, that a pack or one that it extends is not free for every use. */
export function announce(pack: Pack): void {
  if (announced.has(pack.id)) return;
  announced.add(pack.id);
  const terms = lineage(pack).findLast((member) => member.terms.restriction)?.terms;
  if (terms) note(`pack "${pack.id}": ${terms.restriction ?? ''} (${terms.licence})`);
}
