import { host } from '@ebro/core/host';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import esEn from '@ebro/lang-es-en';
import { expect, test } from 'vitest';
import { load } from '../src/index.ts';

const SPANISH = 'La habitación no estaba limpia y el desayuno fue bastante malo.';
const ENGLISH = 'The staff were wonderful and we would gladly stay there again.';
const RUSSIAN = 'Гостиница находится недалеко от вокзала, и завтрак был очень вкусный.';

async function all<T>(items: AsyncIterable<T>) {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}

test('a batch gives what its texts give one by one', async () => {
  const ebro = await load(es, { explain: true });
  const texts = [SPANISH, '', `${SPANISH} `.repeat(600), 'Muy bueno.'];
  expect([...ebro.analyzeAll(texts)]).toEqual(texts.map((t, i) => ebro.analyze(t, String(i + 1))));
});

test('several packs keep the order, and a short text follows its neighbours', async () => {
  const ebro = await load([es, en]);
  const documents = await all(ebro.analyzeAll([ENGLISH, '👍', ENGLISH, RUSSIAN, SPANISH]));
  expect(documents.map(({ id, lang, sentiment }) => [id, lang, sentiment?.label])).toEqual([
    ['1', 'en', 'positive'],
    ['2', 'en', 'positive'],
    ['3', 'en', 'positive'],
    ['4', 'und', undefined],
    ['5', 'es', 'negative'],
  ]);
  expect(documents[3].sentences[0].words[0].form).toBe('Гостиница');
});

test('a pack is read once, and only when a text needs it', async () => {
  const networks: string[] = [];
  const read = (location: string | URL) => {
    networks.push(...(String(location).match(/lang-\w+(?=\/data\/neural)/) ?? []));
    return host.read(location);
  };
  const ebro = await load([es, en], { host: { ...host, read } });
  expect(networks).toEqual([]);
  await Promise.all([ebro.analyze(SPANISH), ebro.analyze(SPANISH)]);
  expect(networks).toEqual(['lang-es']);
});

test('a pack with no profile cannot be one of several', async () => {
  await expect(load([es, esEn])).rejects.toThrow(/"es-en" has no language profile/);
});
