import { createPipeline, createSentence, type Host, type Sentence } from '@ebro/core';
import { host } from '@ebro/core/host';
import es from '@ebro/lang-es';
import { recognizer } from '@ebro/morphology';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const pipeline = await createPipeline([recognizer], { pack: es, given: ['words'] });

/** Words as `form` or `form_lemma_UPOS_feats`; one that starts with `+` shares the last token. */
function sentenceOf(line: string): Sentence {
  const items = line.split(' ').map((item) => item.split('_'));
  const sentence = createSentence(items.map(([form]) => form.replace(/^\+/, '')));
  sentence.words.forEach((word, index) => {
    const [form, lemma, upos, feats] = items[index];
    Object.assign(word, { lemma, upos, feats });
    if (form.startsWith('+')) word.token = sentence.words[index - 1].token;
  });
  return sentence;
}

function spansOf(sentence: Sentence) {
  pipeline.annotate([sentence]);
  return (sentence.spans ?? []).map(({ from, to, kind, lemma }) => {
    const text = sentence.words
      .slice(from, to)
      .map(({ form }) => form)
      .join(' ');
    return `${kind}: ${text}${lemma && lemma !== text ? ` = ${lemma}` : ''}`;
  });
}

const HE = 'he_haber_AUX_Number=Sing|Person=1';

describe('the Spanish recognisers', () => {
  it.each([
    ['el 25/12/2007 a las 12:45', ['date: 25/12/2007', 'time: 12:45']],
    ['el 25-12-2007 y el 45-13-2007', ['date: 25-12-2007']],
    ['el lunes 3 de mayo de el 2021', ['date: lunes 3 de mayo de el 2021']],
    ['a las seis y media de la tarde', ['time: seis y media de la tarde']],
    ['en 1999 por 1950 euros', ['date: 1999', 'number: 1950', 'unit: euros']],
    ['en el siglo XIX', ['date: siglo XIX']],
    ['son dos mil trescientos treinta y un casos', ['number: dos mil trescientos treinta y un']],
    [
      'entre dos y tres de una vez',
      ['number: dos', 'number: tres', 'adverbial-phrase: de una vez'],
    ],
    ['ha medido 3,5 km', ['number: 3,5', 'unit: km = kilómetro']],
    ['a 90 km / h', ['number: 90', 'unit: km / h = kilómetro por hora']],
    ['un millón de pesos', ['number: un millón', 'unit: pesos']],
    ['la UE y el XYZ', ['acronym: UE = Unión Europea', 'acronym: XYZ']],
    ['Dra. Ana de la Torre', ['abbreviation: Dra. = doctora', 'proper-noun: Ana de la Torre']],
    ['a ana@example.org 2+5*4=22', ['identifier: ana@example.org', 'identifier: 2+5*4=22']],
    ['Sin embargo llueve', ['adverbial-phrase: Sin embargo = sin embargo']],
    ['a pesar de que', ['conjunctive-phrase: a pesar de que']],
    ['a pesar de el frío', ['prepositional-phrase: a pesar de']],
    ['mano de obra in situ', ['nominal-phrase: mano de obra', 'latin-phrase: in situ']],
    ['volvió sano y salvo', ['adjectival-phrase: sano y salvo']],
    ['tuvo_tener_VERB lugar', ['verbal-phrase: tuvo lugar = tener lugar']],
    ['El Banco Popular de Ahorro abre', ['proper-noun: Banco Popular de Ahorro']],
    ['Llueve . Cuba_Cuba_PROPN espera', ['proper-noun: Cuba']],
    ['QUÉ MAL SITIO', []],
    ['es MALO_malo_ADJ', []],
    [`${HE} votado_votar_VERB_VerbForm=Part`, ['compound-verb: he votado = votar']],
    [
      `me ${HE} ido_ir_VERB_VerbForm=Part`,
      ['pronominal-verb: me he ido = ir', 'compound-verb: he ido = ir'],
    ],
    ['ir_ir_VERB_VerbForm=Inf +se', ['pronominal-verb: ir se = ir']],
    ['me mira_mirar_VERB_Number=Sing|Person=3', []],
    ['las guaguas_guagua_NOUN', ['cuban-word: guaguas = guagua']],
  ])('%s', (line, expected) => {
    expect(spansOf(sentenceOf(line))).toEqual(expected);
  });

  it("uses the analyser's readings when there is no tagger", () => {
    const sentence = sentenceOf('me abstengo');
    sentence.words[1].candidates = [
      { lemma: 'abstener', upos: 'VERB', feats: 'Number=Sing|Person=1' },
    ];
    expect(spansOf(sentence)).toEqual(['pronominal-verb: me abstengo = abstener']);
  });

  it('gives ordered spans inside the sentence, whatever its words', () => {
    const known = fc.constantFrom(
      ...'3 de mayo el Ana km mil y se a pesar constructor <month>'.split(' '),
    );
    const property = fc.property(
      fc.array(fc.oneof(known, fc.string({ minLength: 1 }))),
      (forms) => {
        const sentence = createSentence(forms);
        pipeline.annotate([sentence]);
        const spans = sentence.spans ?? [];
        expect(spans.every(({ from, to }) => from < to && to <= forms.length)).toBe(true);
        expect(spans.every(({ from }, i) => i === 0 || spans[i - 1].from <= from)).toBe(true);
      },
    );
    fc.assert(property, { seed: 4 });
  });
});

describe("a user's file", () => {
  it.each([
    ['version: 2', /own.yaml:1: .*newer Ebro/],
    ['version: 1\npatterns:\n  date: [<month>]', /own.yaml:3: there is no class/],
    ['version: 1\ngroups: { a: [<a>] }\npatterns: { date: [<a>] }', /nest more than/],
    ['version: 1\nshapes: { day: "(" }', /own.yaml:2: .*not a regular expression/],
    ['version: 1\nacronyms:\n  UE:', /own.yaml:3: acronyms.UE/],
  ])('is refused: %j', async (text, message) => {
    const own: Host = { ...host, read: () => Promise.resolve(new TextEncoder().encode(text)) };
    const steps = [{ plugin: recognizer, options: { file: 'own.yaml' } }];
    await expect(createPipeline(steps, { host: own, given: ['words'] })).rejects.toThrow(message);
  });
});
