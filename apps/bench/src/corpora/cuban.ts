// AnCora with the Cuban paper's 41 tags. Every label comes from AnCora's XPOS and the unit's own
// words, and none from the recognisers, which are measured against it.
import { sentencesOf, type Sentence, type Span } from '@ebro/core';
import { createConverter, loadTagset } from '@ebro/tagsets';
import { readTreebank, type Split } from '../data.ts';
import { joinPieces, unitsOf, withoutArticle, type Unit } from './ancora-units.ts';

export interface CubanSentence {
  /** One word for each token or span, with its tag in `xpos`. */
  units: Sentence;
  /** The treebank's words, and the spans over them that a recogniser should find. */
  words: Sentence;
  spans: Span[];
}

type Rules = readonly (readonly [RegExp, string])[];

const ANY_UNIT: Rules = [
  [/^np/, 'proper-noun'],
  [/^w/, 'date-time'],
  [/^z[mu]/, 'measurement-unit'],
  [/^z/, 'number'],
];

const MULTIWORD: Rules = [
  [/^n/, 'nominal-phrase'],
  [/^a/, 'adjectival-phrase'],
  [/^v/, 'verbal-phrase'],
  [/^r/, 'adverbial-phrase'],
  [/^s/, 'prepositional-phrase'],
  [/^c/, 'conjunctive-phrase'],
];

const NUMBER_WORD = /^[dp]n/;

/** AnCora has no tag for acronyms: they are its one-word names in capitals. */
const CAPITALS = /^[\p{Lu}.]{2,}$/u;

function spanTagOf({ words }: Sentence, { from, eagles, isMultiword }: Unit): string | undefined {
  if (eagles.startsWith('np') && !isMultiword && CAPITALS.test(words[from].form)) return 'acronym';
  const rules = isMultiword ? [...ANY_UNIT, ...MULTIWORD] : ANY_UNIT;
  return rules.find(([pattern]) => pattern.test(eagles))?.[1];
}

/** A form of `haber` and its participles, with the `sido` of a passive. */
function compoundVerbsOf(units: readonly Unit[]): Span[] {
  const isParticiple = (at: number): boolean => /^v.p/.test(units[at]?.eagles ?? '');
  return units.flatMap(({ from, eagles }, at) => {
    if (!eagles.startsWith('va') || !isParticiple(at + 1)) return [];
    const last = units[at + 1].eagles.startsWith('vs') && isParticiple(at + 2) ? at + 2 : at + 1;
    return [{ from, to: units[last].from + 1, kind: 'compound-verb' }];
  });
}

export async function readCubanCorpus(split: Split): Promise<CubanSentence[]> {
  const converter = createConverter(await loadTagset('eagles'), await loadTagset('cuban'));
  return sentencesOf(readTreebank('es', split)).map((sentence) => {
    const units = unitsOf(sentence);
    const spanTags = units.map((unit) => spanTagOf(sentence, unit));
    const spans = units.flatMap((unit, index) => {
      const kind = spanTags[index] ?? (NUMBER_WORD.test(unit.eagles) ? 'number' : undefined);
      return kind ? [{ ...withoutArticle(sentence, unit), kind }] : [];
    });
    converter.convert(sentence);
    const pieces = units.map(({ from, to }, index) => {
      return { from, to, tag: spanTags[index] ?? sentence.words[from].xpos };
    });
    return {
      units: joinPieces(sentence, pieces),
      words: sentence,
      spans: [...spans, ...compoundVerbsOf(units)],
    };
  });
}
