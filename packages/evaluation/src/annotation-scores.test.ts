import { createWord } from '@ebro/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scoreAnnotation } from './annotation-scores.ts';

/** Sentences part at `|`. `del=de+el` is a multiword token; `form/UPOS/head/deprel` annotates. */
function text(source) {
  return source.split('|').map((part) => {
    const [tokens, words] = [[], []];
    for (const item of part.trim().split(' ')) {
      const [surface, members = surface] = item.split('=');
      for (const member of members.split('+')) {
        const [form, upos, head, deprel] = member.split('/');
        words.push({
          ...createWord(form, tokens.length),
          upos,
          head: head && Number(head),
          deprel,
        });
      }
      tokens.push({ form: surface.split('/')[0], start: 0, end: 0, spaceAfter: true });
    }
    return { text: part, start: 0, end: 0, tokens, words };
  });
}

const f1 = (hits, gold, system) => expect.closeTo((200 * hits) / (gold + system));

describe('word alignment', () => {
  test.each([
    ['no lo sé', 'no lo sé', 3, 3, 3],
    ['tal vez sí', 'talvez sí', 1, 3, 2],
    ['del=de+el mar', 'del mar', 1, 3, 2],
    ['del=de+el mar', 'de l mar', 2, 3, 3],
    ['Del=De+el mar', 'Del=de+EL mar', 3, 3, 3],
    ['dámelo=da+me+lo', 'dámelo=dá+melo', 0, 3, 2],
    ['dámelo=da+me+lo', 'dáme=da+me lo', 3, 3, 3],
    // Overlapping multiword tokens make one stretch, in which "se" and "lo" are common.
    ['darse=dar+se lo', 'da rselo=r+se+lo', 2, 3, 4],
    // The system's "irdel" starts before the multiword token, so it is outside the stretch.
    ['ir del=de+el río', 'irdel río', 1, 4, 2],
  ])('%s against %s', (gold, system, hits, goldWords, systemWords) => {
    expect(scoreAnnotation(text(gold), text(system)).words).toEqual(
      f1(hits, goldWords, systemWords),
    );
  });

  test('takes words for tokens when one side has lost its multiword tokens', () => {
    expect(scoreAnnotation(text('al=a+el mar'), text('a el mar')).words).toBe(100);
  });

  test('ignores spaces inside forms and Unicode composition', () => {
    const system = text('10000 an\u0303os');
    const gold = text('10\u00a0000 años');
    expect(scoreAnnotation(gold, system).words).toBe(100);
  });

  test('names the first place where the texts differ', () => {
    expect(() => scoreAnnotation(text('Hola . | Es un gato'), text('Hola . Es un pato'))).toThrow(
      'has "gato" at sentence 2, word 3, but the system text has "pato" at sentence 1, word 5',
    );
    expect(() => scoreAnnotation(text('a | b'), text('a'))).toThrow('the system text has ended');
  });

  test('any two cuttings of a text match in the spans that they share', () => {
    const cuts = fc.array(fc.tuple(fc.boolean(), fc.boolean()), { maxLength: 30 });
    const property = fc.property(cuts, (pairs) => {
      const sides = [0, 1].map(
        (side) => `x${pairs.map((cut) => (cut[side] ? ' x' : 'x')).join('')}`,
      );
      const [gold, system] = sides.map((side) => {
        let at = 0;
        return side.split(' ').map(({ length }) => `${at}-${(at += length)}`);
      });
      const hits = gold.filter((span) => system.includes(span)).length;
      const { words } = scoreAnnotation(text(sides[0]), text(sides[1]));
      expect(words).toEqual(f1(hits, gold.length, system.length));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('metrics', () => {
  test('a case worked out by hand, with differing sentences, tokens and heads', () => {
    const gold = text(
      'Vino/VERB/0/root del=de/ADP/4/case+el/DET/4/det mar/NOUN/1/obl:arg ./PUNCT/1/punct | ' +
        'Sí/INTJ/0/root | No/INTJ/0/root',
    );
    const system = text(
      'Vino/NOUN/0/root del/ADP/3/case mar/NOUN/1/obl ./PUNCT/1/dep | Sí/INTJ/0/root No/ADV/1/dep',
    );
    // Aligned: Vino mar . Sí No. Right tags: mar . Sí. Right heads: all but No; the stop is mislabelled.
    expect(scoreAnnotation(gold, system)).toMatchObject({
      sentences: f1(1, 3, 2),
      words: f1(5, 7, 6),
      upos: f1(3, 7, 6),
      uas: f1(4, 7, 6),
      las: f1(3, 7, 6),
    });
  });

  test('a head that is not aligned is wrong', () => {
    const gold = text('muy/ADV/2/advmod tal/ADJ/0/root vez/NOUN/2/fixed');
    expect(scoreAnnotation(gold, text('muy/ADV/2/advmod talvez/ADJ/0/root')).uas).toBe(0);
  });

  test('only universal features count, in any order, and a missing gold lemma accepts any', () => {
    const [gold, system] = [text('la casa'), text('la casa')];
    Object.assign(gold[0].words[0], { feats: 'Gender=Fem|Number=Sing|PrepCase=Npr' });
    Object.assign(system[0].words[0], { feats: 'Number=Sing|Gender=Fem', lemma: 'el' });
    Object.assign(gold[0].words[1], { feats: 'Gender=Fem', lemma: 'casa' });
    Object.assign(system[0].words[1], { lemma: 'casar' });
    expect(scoreAnnotation(gold, system)).toMatchObject({ feats: 50, lemmas: 50, xpos: 100 });
  });
});
