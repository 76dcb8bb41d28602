import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allows, contextualProblem, holds, layOut, SLOTS } from './contextual.ts';
import { learnRules } from './learner.ts';
import { lexicalProblem, TESTS } from './lexical.ts';

const TAGS = [0, 1, 2];
const WORDS = [0, 1, 2, 3];
const ALLOWED = [[0, 1], [1, 2], [2], undefined];

/** Scores every rule afresh each round. `rules` are in the order that wins ties. */
function naive(tags, gold, rules, fires, minScore) {
  const learned = [];
  for (;;) {
    const placesOf = (rule) => [...tags.keys()].filter((at) => fires(rule, at));
    const gain = (rule, at) => Number(rule.to === gold[at]) - Number(tags[at] === gold[at]);
    const scores = rules.map((rule) => placesOf(rule).reduce((sum, at) => sum + gain(rule, at), 0));
    const score = Math.max(...scores);
    if (score < minScore) return learned;
    const rule = rules[scores.indexOf(score)];
    for (const at of placesOf(rule)) tags[at] = rule.to;
    learned.push({ ...rule, score });
  }
}

const learnFast = (problem, minScore) =>
  Array.from(learnRules(problem, minScore), ({ group, key, ...rest }) => ({
    ...problem.decode(group, key),
    ...rest,
  }));

const CONTEXTUAL_RULES = SLOTS.flatMap((slots, template) => {
  const [firsts, seconds] = slots.map(({ of }) => [-1, ...(of === 'tags' ? TAGS : WORDS)]);
  const valueLists = seconds?.flatMap((b) => firsts.map((a) => [a, b])) ?? firsts.map((a) => [a]);
  return TAGS.flatMap((from) =>
    valueLists.flatMap((values) => TAGS.map((to) => ({ template, from, values, to }))),
  );
});

test('the contextual learner picks the rules that a naive one does', () => {
  const sentence = fc.array(fc.tuple(fc.nat(3), fc.nat(2)), { minLength: 2, maxLength: 9 });
  let learned = 0;
  fc.assert(
    fc.property(
      fc.array(sentence, { minLength: 3, maxLength: 6 }),
      fc.constantFrom(1, 2),
      (corpus, minScore) => {
        const [fast, slow] = [0, 1].map(() => layOut(corpus.map(({ length }) => length)));
        const gold = fast.tags.slice();
        for (const strip of [fast, slow]) {
          corpus.forEach((words, s) =>
            words.forEach(([word, tag], i) => {
              const at = strip.starts[s] + i;
              [strip.words[at], strip.allowed[at]] = [word, ALLOWED[word]];
              [strip.tags[at], gold[at]] = [ALLOWED[word]?.[0] ?? 0, tag];
            }),
          );
        }
        const fires = (rule, at) =>
          slow.tags[at] === rule.from && allows(slow, at, rule.to) && holds(slow, rule, at);
        const expected = naive(slow.tags, gold, CONTEXTUAL_RULES, fires, minScore);
        expect(learnFast(contextualProblem(fast, gold, 3, 4), minScore)).toEqual(expected);
        expect(fast.tags).toEqual(slow.tags);
        learned += expected.length;
      },
    ),
    { numRuns: 25 },
  );
  expect(learned).toBeGreaterThan(50);
});

test('each lexical rule gains what a naive learner finds best at that point', () => {
  const text = fc.stringMatching(/^[ab]{1,3}$/);
  const texts = ['a', 'b'].flatMap((x) => ['', 'a', 'b', 'aa', 'ab', 'ba', 'bb'].map((y) => x + y));
  const rules = [undefined, ...TAGS]
    .flatMap((from) =>
      Object.keys(TESTS).flatMap((test) =>
        texts.flatMap((text) => TAGS.map((to) => ({ from, test, text, to }))),
      ),
    )
    .filter(({ test, text }) => test !== 'char' || text.length === 1);
  const word = fc.record({ form: text, before: text, after: text, tag: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(word, { minLength: 8, maxLength: 14 }), (words) => {
      const known = words.map(({ form }) => form);
      const gold = Int16Array.from(words, ({ tag }) => tag);
      const tags = new Int16Array(words.length);
      const fires = ({ from, test, text }, at) =>
        (from ?? tags[at]) === tags[at] &&
        TESTS[test].holds(words[at], text, (form) => known.includes(form));
      const gainOf = (rule) =>
        gold.reduce(
          (sum, right, at) =>
            sum + (fires(rule, at) ? (rule.to === right) - (tags[at] === right) : 0),
          0,
        );
      for (const rule of learnFast(lexicalProblem(words, tags.slice(), gold, known), 2)) {
        expect([rule.score, gainOf(rule)]).toEqual(Array(2).fill(Math.max(...rules.map(gainOf))));
        for (const at of tags.keys()) if (fires(rule, at)) tags[at] = rule.to;
      }
      expect(Math.max(...rules.map(gainOf))).toBeLessThan(2);
    }),
    { numRuns: 20 },
  );
});
