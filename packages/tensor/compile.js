// Compiles the kernels into source modules, so that they load anywhere with no file to fetch.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const COMMON = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '-o', 'out.wasm'];
const SHARED = '--enable threads --importMemory --sharedMemory --maximumMemory 32768'.split(' ');
const TARGETS = {
  kernels: ['assembly/index.ts'],
  skipgram: ['assembly/skipgram.ts', ...SHARED],
};

for (const [name, options] of Object.entries(TARGETS)) {
  const { error, stderr } = await asc.main([...options, ...COMMON], {
    writeFile(file, bytes) {
      const source = `export const WASM: string = '${Buffer.from(bytes).toString('base64')}';\n`;
      if (file.endsWith('.wasm')) writeFileSync(`src/${name}.generated.ts`, source);
    },
  });
  if (error) throw new Error(stderr.toString());
}
