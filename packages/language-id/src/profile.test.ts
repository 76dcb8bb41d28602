import { encodeModel, train, type Pack } from '@ebro/core';
import { host } from '@ebro/core/host';
import { expect, test } from 'vitest';
import { loadIdentifier, profile } from './index.ts';

const TEXTS = {
  ast: 'la casa ye mui guapa y el xardín ta enllenu de flores, pero nun hai naide nella',
  fr: 'la maison est très belle et le jardin est plein de fleurs, mais il est vide',
};

const packOf = (id: string, files = ['profile.safetensors']): Pack => ({
  id,
  name: id,
  files,
  locate: () => new URL(`file:///${id}`),
  terms: { licence: 'MIT', sources: [] },
});
const learn = (text: string) => train(profile, { train: [{ id: '1', text, sentences: [] }] });
const read = async (url: string | URL) =>
  encodeModel(await learn(TEXTS[String(url).replace('file:///', '')]));

test('profiles that were trained apart tell their languages apart', async () => {
  const packs = [packOf('ast'), packOf('none', []), packOf('fr')];
  const identifier = await loadIdentifier(packs, { ...host, read });
  expect(identifier.languages).toEqual(['ast', 'fr']);
  expect(identifier.identify('EL XARDIN YE MUI GUAPU').lang).toBe('ast');
  expect(identifier.identify('il est très plein, mais la maison est vide').lang).toBe('fr');
});

test('packs with no profile, and text with no words, are refused', async () => {
  await expect(loadIdentifier([packOf('none', [])])).rejects.toThrow('has a language profile');
  await expect(learn('12 34 !')).rejects.toThrow('has no words');
});
