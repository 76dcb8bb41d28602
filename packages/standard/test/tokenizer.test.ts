import { createPipeline, type Pipeline } from '@ebro/core';
import ca from '@ebro/lang-ca';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import esEn from '@ebro/lang-es-en';
import eu from '@ebro/lang-eu';
import gl from '@ebro/lang-gl';
import iberian from '@ebro/lang-iberian';
import pt from '@ebro/lang-pt';
import { MAX_SENTENCE_WORDS, tokenizer } from '@ebro/tokenizer';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const pipelines: Record<string, Pipeline> = {};
for (const pack of [es, ca, gl, pt, eu, en, iberian, esEn]) {
  pipelines[pack.id] = await createPipeline([tokenizer], { pack });
}

function cut(lang: string, text: string): string {
  const { sentences } = pipelines[lang].analyze(text);
  return sentences.map(({ words }) => words.map(({ form }) => form).join(' ')).join(' ‖ ');
}

test.each([
  ['es', '—Abre la puerta —dijo él—, que llueve.', '— Abre la puerta — dijo él — , que llueve .'],
  ['es', 'Trae sal,aceite y 1,5 litros [o más].', 'Trae sal , aceite y 1,5 litros [ o más ] .'],
  ['es', 'Del bar al cine. VAMOS AL MAR', 'De el bar a el cine . ‖ VAMOS A EL MAR'],
  ['es', 'Quedarse sin devolvérselo', 'Quedar se sin devolver se lo'],
  ['es', 'dímelo, compralo, sentaos, tuitearlo', 'di me lo , compra lo , sentad os , tuitear lo'],
  ['es', 'caramelo chisme tomate petalo cantase', 'caramelo chisme tomate petalo cantase'],
  ['es', 'La Dra. Paz fue a EE. UU. ayer. Ya.', 'La Dra. Paz fue a EE. UU. ayer . ‖ Ya .'],
  ['es', 'Pan, sal, etc. Luego volví.', 'Pan , sal , etc . ‖ Luego volví .'],
  ['es', '¡Qué calor! ¿Abrimos? Sí.', '¡ Qué calor ! ‖ ¿ Abrimos ? ‖ Sí .'],
  ['es', 'muy bueno. lo recomiendo.volveré', 'muy bueno . ‖ lo recomiendo . ‖ volveré'],
  ['es', 'Genial👏🏽 Volveré! ❤️ Gracias', 'Genial 👏🏽 ‖ Volveré ! ❤️ ‖ Gracias'],
  ['es', 'Vimos a mi amigo\nJuan en\nMadrid.', 'Vimos a mi amigo Juan en Madrid .'],
  ['es', 'Llegó. Cómpralo.'.normalize('NFD'), 'Llegó . ‖ Compra lo .'],
  ['ca', "L’avi s´asseu d'esquena", "L’ avi s´ asseu d' esquena"],
  ['ca', 'pels col·legis del col.legi', 'per els col·legis de el col.legi'],
  ['ca', "Cal fer-ho i anar-se'n", 'Cal fer ho i anar se ne'],
  ['gl', 'O polo vai polo camiño', 'O polo vai por lo camiño'],
  ['gl', 'Contoulle que ía facelo e díxomo', 'Contou lle que ía facer lo e dixo me o'],
  ['pt', 'Ela nos viu nos jardins', 'Ela nos viu em os jardins'],
  ['pt', 'Enviar-te-ei o beija-flor à quarta-feira', 'Enviarei te o beija-flor a a quarta-feira'],
  ['pt', 'Veja loja.example.org antes.', 'Veja loja.example.org antes .'],
  ['eu', 'Bera 3. solairuan bizi da. Ona da.', 'Bera 3. solairuan bizi da . ‖ Ona da .'],
  ['en', "Ann's well-made e-bike won’t go", "Ann 's well - made e-bike wo n’t go"],
  ['en', 'I dont like its colour', 'I do nt like its colour'],
  ['iberian', 'No me gusta, no tiene dos camas.', 'No me gusta , no tiene dos camas .'],
  ['iberian', 'Não gostei do quarto no hotel.', 'Não gostei de o quarto em o hotel .'],
  ['iberian', "No m'agrada l'hotel.", "No m' agrada l' hotel ."],
  ['es-en', "I don't want to comprarlo del mall", "I do n't want to comprar lo de el mall"],
])('%s: %s', (lang, text, expected) => {
  expect(cut(lang, text)).toBe(expected);
});

const SPACES = /[\s\u0085\u200b]/g;

function expectSound(lang: string, text: string): void {
  const { sentences } = pipelines[lang].analyze(text);
  const tokens = sentences.flatMap((sentence) => sentence.tokens);
  expect(tokens.map(({ form }) => form).join('')).toBe(text.replace(SPACES, ''));
  expect(tokens.every(({ form, start, end }) => form && text.slice(start, end) === form)).toBe(
    true,
  );
  for (const sentence of sentences) {
    const { words } = sentence;
    expect(sentence.text).toBe(text.slice(sentence.start, sentence.end));
    expect(words.length).toBeLessThanOrEqual(MAX_SENTENCE_WORDS);
    expect([...new Set(words.map(({ token }) => token))]).toEqual([...sentence.tokens.keys()]);
    expect(words.filter(({ form }) => !form || form !== form.normalize())).toEqual([]);
  }
}

test.each(Object.keys(pipelines))('%s: tokens rebuild any text', (lang) => {
  const pieces = [...` \n.-'’!%e3İß\u0301\u00ad`, ...`del Sr dar se lo l n't etc www.`.split(' ')];
  const unit = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 6 },
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      expectSound(lang, text);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(['y luego fuimos del bar a casa ', '12 ', 'a', 'etc. ', '(', 'a-'])(
  'a long run of %j is cut with nothing lost',
  (piece) => {
    expectSound('es', piece.repeat(70_000 / piece.length));
  },
);

test('an over-long sentence is cut after a comma', () => {
  const [first] = pipelines.es.analyze(`${'casa '.repeat(200)}, ${'casa '.repeat(200)}`).sentences;
  expect(first.words.at(-1)?.form).toBe(',');
});
