import { defineConfig } from 'tsdown';
import shared from '../../tsdown.config.ts';

// Node takes longer to find and compile some two hundred small modules than Ebro takes to load a
// pack, so the runner is bundled. Packs stay beside their data, and piscina beside its worker.
const EXTERNAL = /^(@ebro\/lang-|@ebro\/render\/charts$|piscina$)/;

const bundle = defineConfig({
  ...shared,
  dts: false,
  platform: 'node',
  fixedExtension: false,
  deps: { neverBundle: EXTERNAL, alwaysBundle: (id) => !EXTERNAL.test(id), onlyBundle: false },
  inputOptions: { resolve: { conditionNames: ['ebro-source', 'node', 'import', 'default'] } },
  plugins: [
    {
      // A bundled package still reads `../data` from where it is installed.
      name: 'package-data',
      transform(code, id) {
        const name = /packages[\\/]([\w-]+)[\\/]src[\\/][\w-]+\.ts$/.exec(id)?.[1];
        if (!name || !code.includes('import.meta.url')) return null;
        return code.replaceAll('import.meta.url', `import.meta.resolve('@ebro/${name}')`);
      },
    },
  ],
});

const types = defineConfig({ ...shared, entry: 'src/index.ts', dts: { emitDtsOnly: true } });

export default shared.dts ? [bundle, types] : bundle;
