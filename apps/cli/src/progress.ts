import type { Progress } from '@ebro/core';
import { note } from './messages.ts';

const LOG_INTERVAL_MS = 10_000;

type Report = (progress: Progress) => void;

function logEveryFewSeconds(title: string): Report {
  let last = Date.now();
  return ({ done, total, note: detail }) => {
    if (Date.now() - last < LOG_INTERVAL_MS) return;
    last = Date.now();
    note(`${title}: ${Math.floor((100 * done) / total)}%${detail ? `, ${detail}` : ''}`);
  };
}

/** Runs `work` under a progress bar; where standard error is no terminal, it logs lines. */
export async function withProgress<T>(
  title: string,
  work: (onProgress: Report) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(logEveryFewSeconds(title));
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `${title} [{bar}] {percentage}% {eta_formatted} {detail}`,
    barsize: 24,
    etaBuffer: 100,
    clearOnComplete: true,
    // Leaves the terminal's modes alone, so that a killed run has nothing to restore.
    linewrap: true,
  });
  try {
    return await work(({ done, total, note: detail = '' }) => {
      if (!bar.isActive) bar.start(total, done, { detail });
      bar.setTotal(total);
      bar.update(done, { detail });
    });
  } finally {
    bar.stop();
  }
}
