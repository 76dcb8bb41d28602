import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdit, deriveCasedEdit, deriveEdit, recase } from './edit.ts';

const word = fc.string({ unit: fc.constantFrom(...'aeoáñrsAÉ'), minLength: 1, maxLength: 8 });

describe('edits', () => {
  it('turn a form into the lemma that they came from', () => {
    const property = fc.property(word, word, (form, lemma) => {
      const { casing, edit } = deriveCasedEdit(form, lemma);
      expect(applyEdit(recase(form, casing), edit)).toBe(lemma);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('carry a change of stem to other words', () => {
    expect(applyEdit('vuelan', deriveEdit('cuentan', 'contar'))).toBe('volar');
    expect(applyEdit('cantan', deriveEdit('cuentan', 'contar'))).toBeUndefined();
  });
});
