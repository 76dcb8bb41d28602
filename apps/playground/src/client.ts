/// <reference types="vite/client" />
import type { Answer, Question } from './protocol.ts';
import workerPath from './worker/index.ts?worker&url';

const BROKEN = 'The analyser could not start. Reload the page, in an up-to-date browser.';

/** A worker from a blob inherits the page's security policy; one from a file would have none. */
function startWorker(): Worker {
  const script = `import ${JSON.stringify(new URL(workerPath, location.href))};`;
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(url, { type: 'module' });
}

/**
 * Returns a way to ask the worker. It takes one question at a time; of those that come meanwhile
 * only the last is asked, and an answer that is already out of date is dropped.
 */
export function connect(
  show: (question: Question, answer: Answer) => void,
): (question: Question) => void {
  const worker = startWorker();
  let asked: Question | undefined;
  let latest: Question;
  let isBroken = false;

  const send = (): void => {
    asked = latest;
    worker.postMessage(latest);
  };
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    if (asked !== latest) {
      send();
      return;
    }
    asked = undefined;
    show(latest, data);
  };
  worker.onerror = () => {
    isBroken = true;
    show(latest, { failure: BROKEN });
  };
  return (question) => {
    latest = question;
    if (isBroken) show(latest, { failure: BROKEN });
    else if (!asked) send();
  };
}
