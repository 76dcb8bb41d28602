import { createPipeline, createSentence, type Pack } from '@ebro/core';
import ca from '@ebro/lang-ca';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import esEn from '@ebro/lang-es-en';
import eu from '@ebro/lang-eu';
import gl from '@ebro/lang-gl';
import iberian from '@ebro/lang-iberian';
import pt from '@ebro/lang-pt';
import { analyzer, lemmatizer } from '@ebro/morphology';
import { describe, expect, it } from 'vitest';

/** Each word is `form/UPOS`, with an optional `/lang`. */
async function lemmasOf(pack: Pack, tagged: string) {
  const fields = tagged.split(' ').map((word) => word.split('/'));
  const sentence = createSentence(fields.map(([form]) => form));
  fields.forEach(([, upos, lang], index) => Object.assign(sentence.words[index], { upos, lang }));
  const pipeline = await createPipeline([lemmatizer], { pack, given: ['words', 'upos'] });
  pipeline.annotate([sentence]);
  return sentence.words.map(({ lemma }) => lemma).join(' ');
}

describe('the shipped lemmatisers', () => {
  it.each([
    [
      es,
      'pintaremos/VERB barreremos/VERB confía/VERB evalúa/VERB',
      'pintar barrer confiar evaluar',
    ],
    [es, 'velas/NOUN velas/VERB bajo/VERB Traiga/VERB tienes/VERB', 'vela velar bajar traer tener'],
    [es, 'PAQUETES/NOUN camion/NOUN estacion/NOUN llego/VERB', 'paquete camión estación llegar'],
    [es, 'maloooo/ADJ encantaaaa/VERB muuuy/ADV perrrro/NOUN', 'malo encantar mucho perro'],
    [es, 'googleábamos/VERB 😀/VERB #FelizLunes/NOUN', 'googlear 😀 #FelizLunes'],
    [ca, 'comprarem/VERB habitacions/NOUN netes/ADJ surto/VERB', 'comprar habitació net sortir'],
    [gl, 'contou/VERB vou/VERB habitacions/NOUN', 'contar ir habitación'],
    [pt, 'visitaremos/VERB Compraram/VERB enviou/VERB avioes/NOUN', 'visitar comprar enviar avião'],
    [eu, 'Haurrak/NOUN mendira/NOUN', 'haur mendi'],
    [en, "BOXES/NOUN ARRIVED/VERB wo/AUX n't/PART gooood/ADJ", 'box arrive will not good'],
    [esEn, 'dice/VERB/es comes/VERB/en', 'decir come'],
    [iberian, 'ellos/PRON también/ADV van/VERB', 'él también ir'],
    [iberian, 'ells/PRON també/ADV van/VERB', 'ell també anar'],
  ])('case %#', async (pack, tagged, expected) => {
    expect(await lemmasOf(pack, tagged)).toBe(expected);
  });
});

describe('the Spanish analyser', async () => {
  const pipeline = await createPipeline([analyzer], { pack: es, given: ['words'] });
  const readingsOf = (form: string) =>
    pipeline.annotate([createSentence([form])]).sentences[0].words[0].candidates ?? [];
  const known = (form: string) => readingsOf(form).filter(({ guessed }) => !guessed);

  it.each(
    Object.entries({
      ser: 'eres fuésemos sé seáis',
      ir: 'voy fuisteis vayáis yendo íbamos vámonos',
      tener: 'tengo tuviéramos tendríais ten tenlo',
      proponer: 'propón propuesto propusiste propónselo',
      hacer: 'hago hizo hice haz haré házmelo',
      decir: 'dijeron diciéndoselo dímelo dirás',
      dar: 'dámelo diste dé',
      conducir: 'conduzco condujeran',
      sacar: 'saqué sácalo',
      averiguar: 'averigüé averígualo',
      empezar: 'empiece empecé',
      avergonzar: 'avergüenzas',
      oler: 'huele',
      jugar: 'jueguen',
      seguir: 'sigo siguió síguelo',
      elegir: 'elijas eligiendo',
      dormir: 'duermo durmamos durmió',
      reír: 'río riendo reímos ríete',
      leer: 'leyó leíste léelo',
      construir: 'construyo construyó construimos',
      enviar: 'envío envíamelo',
      sentar: 'siéntate sentémonos sentaos',
      devolver: 'devolvérselo devuelto',
      camión: 'camiones camioncito',
      luz: 'luces lucecita',
      joven: 'jóvenes jovencísimo',
      país: 'países',
      inglés: 'inglesa ingleses',
      rico: 'riquísimas',
      rápido: 'rapidísimo rapidito',
      amable: 'amabilísimo',
      casa: 'casitas',
    }),
  )('finds %s', (lemma, forms) => {
    const missed = forms.split(' ').filter((form) => !known(form).some((r) => r.lemma === lemma));
    expect(missed).toEqual([]);
  });

  it.each(['teno', 'sacé', 'dormió', 'cuentamos', 'hacido', 'luzes', 'leió'])(
    'refuses %s',
    (form) => {
      expect(known(form)).toEqual([]);
    },
  );

  it('gives every reading with its features', () => {
    expect(
      known('cantamos')
        .map(({ feats }) => feats)
        .sort(),
    ).toEqual([
      'Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin',
      'Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin',
    ]);
  });

  it('tells words apart by their accents, and restores missing ones', () => {
    expect(known('llegó').map(({ feats }) => feats)).toEqual([expect.stringContaining('Past')]);
    expect(known('HABITACION')).toMatchObject([{ lemma: 'habitación', upos: 'NOUN' }]);
  });

  it('marks its guesses', () => {
    expect(readingsOf('googleábamos')).toMatchObject([{ lemma: 'googlear', guessed: true }]);
  });
});
