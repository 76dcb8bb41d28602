import { EbroError } from './errors.ts';
import type { Host } from './host.ts';

const THREAD = `
onmessage = ({ data: { href, input } }) =>
  import(href).then((module) => module.run(input)).then(postMessage, reportError);`;

export const host: Host = {
  threads: globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1,

  nameOf: String,

  async read(location) {
    const response = await fetch(location).catch(() => undefined);
    if (response?.ok) return new Uint8Array(await response.arrayBuffer());
    const reason = response ? `the server answered ${response.status}` : 'the request failed';
    throw new EbroError('file', reason, 'Serve the file beside the page', {
      file: String(location),
    });
  },

  runInThread({ href }, input) {
    const script = URL.createObjectURL(new Blob([THREAD], { type: 'text/javascript' }));
    const worker = new Worker(script, { type: 'module' });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        resolve(data);
      };
      worker.onerror = ({ message }) => {
        reject(new EbroError('worker', `a thread failed: ${message}`, 'Try one thread'));
      };
      worker.postMessage({ href, input });
    }).finally(() => {
      worker.terminate();
      URL.revokeObjectURL(script);
    });
  },
};
