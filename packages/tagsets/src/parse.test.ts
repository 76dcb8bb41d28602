import { EbroError } from '@ebro/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTagset } from './parse.ts';

const SCHOOL = `version: 1
name: school
fallback: otro
attributes:
  número:
    s: { name: singular, ud: Number=Sing }
    p: { name: plural, ud: Number=Plur }
categories:
  nombre:
    ud: NOUN/PROPN
    tags:
      N{número}:
  otro:
    tags:
      otro: { ud: X }
`;

const parse = (text: string) => parseTagset({ name: 'school.yaml', text });

describe("a user's tagset", () => {
  it('spells out its patterns and falls back', () => {
    const school = parse(SCHOOL);
    expect(school.tags).toEqual(['Ns', 'Np', 'otro']);
    const meaning = new Map(Object.entries({ upos: 'PROPN', Number: 'Plur' }));
    expect(school.tagFor(meaning)).toBe('Np');
    expect(school.tagFor(meaning.set('upos', 'VERB'))).toBe('otro');
  });

  it('reads the same with a byte-order mark, CRLF and decomposed accents', () => {
    const saved = `\ufeff${SCHOOL.replaceAll('\n', ' \r\n').normalize('NFD')}`;
    expect(parse(saved).decode('Np')).toEqual(parse(SCHOOL).decode('Np'));
  });

  it.each([
    ['version: 1', 'version: 2', /school.yaml:1: .*newer Ebro/],
    ['N{número}', 'N{caso}', /school.yaml:12: there is no attribute "caso"/],
    ['N{número}', 'N{número:d}', /:12: .*no value "d"/],
    ['NOUN/PROPN', 'NOMBRE', /:10: .*expected UPOS/],
    ['{ ud: X }', 'resto', /:15: "otro" has no UPOS/],
    ['fallback: otro', 'fallback: X', /:3: "X" is not among the tags/],
    ['N{número}', `N${'{número}'.repeat(40)}`, /over 20000 tags/],
  ])('refuses %s changed to %s', (before, after, message) => {
    expect(() => parse(SCHOOL.replace(before, after))).toThrow(message);
  });

  it('fails only with an EbroError when damaged', () => {
    const property = fc.property(
      fc.nat(SCHOOL.length),
      fc.nat(12),
      fc.string(),
      (at, cut, junk) => {
        const attempt = () => {
          try {
            return parse(SCHOOL.slice(0, at) + junk + SCHOOL.slice(at + cut)).tags.length > 0;
          } catch (error) {
            return error instanceof EbroError;
          }
        };
        expect(attempt()).toBe(true);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
