import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './text.ts';

/** A seeded source of numbers in [0, 1). */
export type Random = () => number;

/** The seeds are mixed first: the generator's first draws from small seeds are alike. */
export function createRandom(...seeds: (number | string)[]): Random {
  const generator = xoroshiro128plus(hashText(seeds.join(' ')) | 0);
  for (let i = 0; i < 8; i++) generator.next();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
