import { stripAccents } from '@ebro/core';
import ca from '@ebro/lang-ca';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import eu from '@ebro/lang-eu';
import gl from '@ebro/lang-gl';
import pt from '@ebro/lang-pt';
import { loadIdentifier } from '@ebro/language-id';
import { expect, test } from 'vitest';

const identifier = await loadIdentifier([es, ca, gl, pt, eu, en]);

test.each([
  ['es', 'La habitación era muy pequeña y el desayuno no nos gustó nada.'],
  ['ca', "L'habitació era molt petita i l'esmorzar no ens va agradar gens."],
  ['gl', 'O cuarto era moi pequeno e o almorzo non nos gustou nada.'],
  ['pt', 'O quarto era muito pequeno e não gostámos nada do pequeno-almoço.'],
  ['eu', 'Gela oso txikia zen eta gosaria ez zitzaigun batere gustatu.'],
  ['en', 'The room was very small and we did not like the breakfast at all.'],
  ['und', "La chambre était très petite et nous n'avons pas aimé le petit déjeuner."],
  ['und', 'La camera era molto piccola e la colazione non ci è piaciuta per niente.'],
  ['und', 'Das Zimmer war sehr klein und das Frühstück hat uns nicht geschmeckt.'],
  ['und', 'Номер был очень маленький.'],
  ['und', '房间很小。'],
])('%s: %s', (lang, text) => {
  expect(identifier.identify(text)).toMatchObject({ lang, sure: true });
  for (const typed of [text.toUpperCase(), stripAccents(text), text.normalize('NFD')]) {
    expect(identifier.identify(typed).lang).toBe(lang);
  }
});

test.each(['', 'Excelente', '👍', '10/10', 'https://example.org/the-best'])(
  'unsure: %s',
  (text) => {
    expect(identifier.identify(text).sure).toBe(false);
  },
);

test('names and a foreign word do not change the language', () => {
  const text = 'Vimos The Lord of the Rings con Iñaki Etxeberria y nos dijo спасибо al salir.';
  expect(identifier.identify(text).lang).toBe('es');
});
