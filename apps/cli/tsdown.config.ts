import { defineConfig } from 'tsdown';
import { bundling } from '../../scripts/bundling.ts';
import shared from '../../tsdown.config.ts';

// Node takes longer to find and compile some two hundred small modules than Ebro takes to load a
// pack, so the runner is bundled. Packs stay beside their data, and piscina beside its worker.
const EXTERNAL = /^(@ebro\/lang-|@ebro\/render\/charts$|piscina$)/;

const bundle = defineConfig({ ...shared, ...bundling(EXTERNAL) });
const types = defineConfig({ ...shared, entry: 'src/index.ts', dts: { emitDtsOnly: true } });

export default shared.dts ? [bundle, types] : bundle;
