import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown, UserConfig } from 'tsdown';
import { readPackage } from './workspace.ts';

// Without `module`, tslib resolves to a CommonJS wrapper whose default export is lost.
const CONDITIONS = ['ebro-source', 'module', 'node', 'import', 'default'];

/** Every command needs most of the core, and one file loads sooner than many. */
const CORE = /packages[\\/]core[\\/]src[\\/](?!yaml)/;

/** A bundled package still reads `../data` from where it is installed. */
const packageData: Rolldown.Plugin = {
  name: 'package-data',
  transform: {
    filter: { code: 'import.meta.url' },
    handler(code, id) {
      const name = /packages[\\/]([\w-]+)[\\/]src[\\/][\w-]+\.ts$/.exec(id)?.[1];
      if (!name) return null;
      return code.replaceAll('import.meta.url', `import.meta.resolve('@ebro/${name}')`);
    },
  },
};

function notice(folder: string): string {
  const { name, version, license } = readPackage(folder).manifest;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)(\W|$)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
  return [`==== ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Code copied into a bundle takes its licence along. */
const notices: Rolldown.Plugin = {
  name: 'notices',
  generateBundle(_options, files) {
    const folders = Object.values(files)
      .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
      .flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []);
    const source = [...new Set(folders)].sort().map(notice).join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source });
  },
};

/** Bundles the runner for Node from the packages' sources, with all that is not `external`. */
export function bundling(external: RegExp): UserConfig {
  return {
    dts: false,
    platform: 'node',
    fixedExtension: false,
    logLevel: 'warn',
    deps: { neverBundle: external, alwaysBundle: (id) => !external.test(id), onlyBundle: false },
    inputOptions: { resolve: { conditionNames: CONDITIONS } },
    outputOptions: { codeSplitting: { groups: [{ name: 'core', test: CORE }] } },
    plugins: [packageData, notices],
  };
}
