import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explainTag, loadTagset, mapTag, TAGSETS } from './index.ts';

const all = await Promise.all(TAGSETS.map((name) => loadTagset(name)));
const [ud, eagles, penn, crater, galena, cuban] = all;
const seeded = { seed: 4, numRuns: 200 };

describe('the inventories', () => {
  it("has GALENA's 373 tags and the six that only the CRATER table uses", () => {
    const added = ['Mnms3y', 'Ncdmp', 'Rt3sqn', 'Rt300y', 'Zf', 'U'];
    expect(galena.tags).toEqual(expect.arrayContaining(added));
    expect(galena.tags).toHaveLength(373 + added.length);
  });

  it('has the 41 Cuban tags and the 17 universal ones', () => {
    expect([cuban.tags.length, ud.tags.length]).toEqual([41, 17]);
  });

  it('decodes a tag into category and attributes', () => {
    expect(galena.decode('V000f0EP1CT1')).toEqual({
      category: 'verb',
      attributes: {
        mood: 'infinitive',
        enclitic: 'one pronoun',
        chain: 'first part of a compound tense',
      },
    });
    expect(ud.decode('NOUN|Gender=Fem')).toEqual({
      category: 'noun',
      attributes: { Gender: 'Fem' },
    });
    for (const tag of ['NN', 'constructor', '']) expect(galena.decode(tag)).toBeUndefined();
    expect(ud.decode('NOUN|VERB')).toBeUndefined();
  });

  it('reads EAGLES in either case, with or without trailing zeros', () => {
    for (const tag of ['NCFS000', 'ncfs'])
      expect(eagles.decode(tag)).toEqual(eagles.decode('ncfs000'));
  });

  it('explains a tag in words', () => {
    expect(explainTag(galena, 'Scfs')).toBe(
      'substantive (type: common, gender: feminine, number: singular)',
    );
    expect(() => explainTag(penn, 'Scfs')).toThrow('"Scfs" is not a tag of "penn"');
  });

  it('lists the tagsets when a name is unknown', async () => {
    await expect(loadTagset('brown')).rejects.toThrow(/no tagset "brown".*eagles/);
  });
});

describe('mapTag', () => {
  it.each([
    ['ncfs000', eagles, galena, 'Scfs'],
    ['vaip3s0', eagles, crater, 'VHPI3S'],
    ['vmic1s0', eagles, galena, 'Vysci0'],
    ['V000g0EP1', galena, cuban, 'gerund-enclitic'],
    ['VBZ', penn, ud, 'VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin'],
    ['PUNCT|PunctType=Comm', ud, galena, 'Q,'],
    ['pp2cs000', eagles, galena, 'Re2syy'],
    ['Scmy', galena, crater, 'NCMS'],
    ['NMON', crater, galena, 'Scmy'],
    ['VSIS2P', crater, galena, 'V2pss0'],
    ['VHPI3E', crater, galena, 'V3spi0'],
    ['PDEL', crater, galena, 'P Dms'],
  ])('maps %s', (tag, from, to, expected) => {
    expect(mapTag(tag, from, to).tags.join(' ')).toBe(expected);
  });

  it('reports what is lost and what is assumed', () => {
    expect(mapTag('Scfp', galena, penn)).toEqual({
      tags: ['NNS'],
      lost: ['gender: feminine'],
      assumed: [],
    });
    expect(mapTag('NNS', penn, crater).assumed).toEqual(['Gender=Masc']);
    expect(mapTag('Scfp', galena, eagles).lost).toEqual([]);
  });

  it('takes every CRATER tag to GALENA tags', () => {
    const targets = crater.tags.flatMap((tag) => mapTag(tag, crater, galena).tags);
    expect(targets.filter((tag) => !galena.decode(tag))).toEqual([]);
  });
});

describe.each(all)('the tags of $name', (tagset) => {
  const tags = fc.constantFrom(...tagset.tags);

  it('keep their meaning on a round trip', () => {
    const property = fc.property(tags, (tag) => {
      const meaning = tagset.meaningOf(tag) ?? new Map<string, string>();
      const again = tagset.tagFor(meaning);
      expect(mapTag(again, tagset, ud).tags).toEqual(mapTag(tag, tagset, ud).tags);
    });
    fc.assert(property, seeded);
  });

  it('come back from any tagset unless a loss is reported', () => {
    const property = fc.property(tags, fc.constantFrom(...all), (tag, target) => {
      const { tags: mapped, lost } = mapTag(tag, tagset, target);
      for (const result of mapped) expect(target.decode(result)).toBeDefined();
      if (mapped.length > 1 || lost.length > 0) return;
      const [back] = mapTag(mapped[0], target, tagset).tags;
      expect(tagset.decode(back)).toMatchObject({ ...tagset.decode(tag) });
    });
    fc.assert(property, seeded);
  });
});
