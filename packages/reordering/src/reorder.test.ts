import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPipeline, createSentence, createWord, type Sentence } from '@ebro/core';
import { kendallTau, reorder, reordering } from './index.ts';

function contracted(): Sentence {
  return {
    text: 'Vino del sur.',
    start: 0,
    end: 13,
    tokens: [
      { form: 'Vino', start: 0, end: 4, spaceAfter: true },
      { form: 'del', start: 5, end: 8, spaceAfter: true },
      { form: 'sur', start: 9, end: 12, spaceAfter: false },
      { form: '.', start: 12, end: 13, spaceAfter: true },
    ],
    words: ['Vino', 'de', 'el', 'sur', '.'].map((form, at) =>
      createWord(form, at < 2 ? at : at - 1),
    ),
    comments: ['# sent_id = a', '# text = Vino del sur.'],
    spans: [{ from: 1, to: 4, kind: 'phrase' }],
  };
}

describe('reorder', () => {
  it('keeps the tree', () => {
    const cases = fc
      .integer({ min: 1, max: 20 })
      .chain((length) =>
        fc.tuple(
          fc.array(fc.nat(length), { minLength: length, maxLength: length }),
          fc.shuffledSubarray([...Array(length).keys()], { minLength: length }),
        ),
      );
    const arcs = ({ words }: Sentence) =>
      words.map(({ form, head = 0 }) => `${form}<${words[head - 1]?.form}`).sort();
    const property = fc.property(cases, ([heads, order]) => {
      const sentence = createSentence(heads.map((_, index) => `w${index}`));
      sentence.words.forEach((word, index) => (word.head = heads[index]));
      const moved = reorder(sentence, order);
      expect(arcs(moved)).toEqual(arcs(sentence));
      expect(moved.text).toBe(order.map((index) => `w${index}`).join(' '));
    });
    fc.assert(property, { seed: 1 });
  });

  it('changes nothing for the same order', () => {
    expect(reorder(contracted(), [0, 1, 2, 3, 4])).toEqual(contracted());
  });

  it('moves a contraction and a span whole', () => {
    const { comments, words, spans } = reorder(contracted(), [1, 2, 3, 0, 4]);
    expect(comments).toEqual(['# sent_id = a', '# text = del sur Vino .']);
    expect(words.map(({ token }) => token)).toEqual([0, 0, 1, 2, 3]);
    expect(spans).toEqual([{ from: 0, to: 3, kind: 'phrase' }]);
  });

  it('gives each word of a torn contraction its own token', () => {
    const { text, words, spans } = reorder(contracted(), [1, 0, 2, 3, 4]);
    expect(text).toBe('de Vino el sur.');
    expect(words.map(({ token }) => token)).toEqual([0, 1, 2, 3, 4]);
    expect(spans).toEqual([]);
  });

  it('renumbers enhanced dependencies and empty nodes', () => {
    const sentence = createSentence(['a', 'b', 'c']);
    sentence.words[1].deps = '1:obj|1.1:obl:de|3:nsubj';
    sentence.emptyNodes = ['1.1\tx\t_\t_\t_\t_\t_\t_\t3:conj\t_'];
    const { words, emptyNodes } = reorder(sentence, [2, 1, 0]);
    expect(words[1].deps).toBe('1:nsubj|3:obj|3.1:obl:de');
    expect(emptyNodes).toEqual(['3.1\tx\t_\t_\t_\t_\t_\t_\t1:conj\t_']);
  });

  it('refuses what is not a permutation', () => {
    expect(() => reorder(createSentence(['a', 'b']), [0, 0])).toThrow('not a permutation');
    expect(() => reorder(createSentence(['a', 'b']))).toThrow('has no order');
  });
});

describe('the plugin', () => {
  async function reordered(options: object) {
    const sentence = createSentence('un hotel muy limpio y barato'.split(' '));
    'DET NOUN ADV ADJ CCONJ ADJ'.split(' ').forEach((tag, at) => (sentence.words[at].upos = tag));
    const steps = [{ plugin: reordering, options }];
    (await createPipeline(steps, { given: ['words', 'upos'] })).annotate([sentence]);
    return reorder(sentence).text;
  }

  it('applies the published rules', async () => {
    expect(await reordered({ order: 'crego' })).toBe('un muy limpio y barato hotel');
  });

  it('shuffles by the seed', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => reordered({ order: 'random', seed })),
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it('lists the sets when the name is neither one nor a file', async () => {
    await expect(reordered({ order: 'grego' })).rejects.toThrow(/^grego: .*crego, one, random/);
  });
});

describe('kendallTau', () => {
  const links = [
    [0, 0],
    [1, 2],
    [2, 1],
  ] as const;

  it('rises when the order undoes a crossing', () => {
    expect(kendallTau(links)).toBeCloseTo(1 / 3);
    expect(kendallTau(links, [0, 2, 1])).toBe(1);
    expect(kendallTau(links, [1, 2, 0])).toBe(-1);
  });

  it('is undefined for one link', () => {
    expect(kendallTau([[0, 0]])).toBeUndefined();
  });
});
