import { isBuiltin } from 'node:module';
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES = fileURLToPath(new URL('../packages', import.meta.url));
const IMPORTS =
  'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType';

const folderOf = (path) => path.split('/')[0];
const kindOf = (name) => (name.startsWith('lang-') ? 'lang-*' : name);

function faultOf(file, source, { tiers, nodeHost }) {
  if (isBuiltin(source)) return file === nodeHost ? undefined : 'node';
  if (source.startsWith('.')) {
    return folderOf(posix.join(file, '..', source)) === folderOf(file) ? undefined : 'path';
  }
  if (!source.startsWith('@ebro/')) return undefined;
  const kinds = [file, source.slice('@ebro/'.length)].map((path) => kindOf(folderOf(path)));
  const [from, to] = kinds.map((kind) => tiers.findIndex((tier) => tier.includes(kind)));
  if (from < 0) return 'unlisted';
  return to > from || kinds[0] === kinds[1] ? undefined : 'tier';
}

/** Unlike `no-restricted-imports`, this also sees `import()` and paths into another package. */
export const importTiers = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object' }],
    messages: {
      node: '"{{source}}" does not run in a browser. Go through the Host.',
      path: '"{{source}}" leaves its package. Import the other package by name.',
      tier: '"{{source}}" is not in a lower tier. Move what is shared down, or use a layer.',
      unlisted: 'This package has no tier. Give it one in eslint.config.js.',
    },
  },
  create(context) {
    const file = relative(PACKAGES, context.filename).replaceAll(sep, '/');
    return {
      [IMPORTS](node) {
        const source = node.source?.value;
        const messageId = typeof source === 'string' && faultOf(file, source, context.options[0]);
        if (messageId) context.report({ node: node.source, messageId, data: { source } });
      },
    };
  },
};
