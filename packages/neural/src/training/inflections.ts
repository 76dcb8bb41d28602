import { pick, type FormEntry, type Random, type Word } from '@ebro/core';
import type { Example } from './examples.ts';

const RATES = { substitution: 0.02, unknownForm: 0.02, otherMood: 0.3 };
/** A form that the corpus has this often is learned from it, at its true odds. */
const WELL_ATTESTED = 2;

function file<T>(shelves: Map<string, T[]>, key: string, item: T): void {
  const shelf = shelves.get(key);
  if (shelf) shelf.push(item);
  else shelves.set(key, [item]);
}

function feature(feats: string | undefined, name: string): string | undefined {
  return feats?.split('|').find((pair) => pair.startsWith(`${name}=`));
}

function agreement(feats: string | undefined): string {
  return [feature(feats, 'Person'), feature(feats, 'Number')].join();
}

function tense(feats: string | undefined): string {
  return [feature(feats, 'Mood'), feature(feats, 'Tense')].join();
}

export function isFinite({ feats }: Pick<Word, 'feats'>): boolean {
  return feats?.includes('VerbForm=Fin') ?? false;
}

/** A full-form lexicon, arranged to supply the forms that one corpus lacks. */
export class Inflections {
  readonly #finiteByLemma = new Map<string, FormEntry[]>();
  readonly #rareByTag = new Map<string, FormEntry[]>();
  /** Verb forms that the corpus knows mostly as another word: `camino`, `como`. */
  readonly #homographs: FormEntry[] = [];
  readonly #subjectPronouns = new Map<string, Word[]>();

  constructor(
    forms: readonly FormEntry[],
    examples: readonly Example[],
    hasVector: (form: string) => boolean,
    random: Random,
  ) {
    const counts = new Map<string, number>();
    const asVerb = new Map<string, number>();
    const verbs = new Set<string | undefined>();
    for (const word of examples.flatMap(({ words }) => words)) {
      const form = word.form.toLowerCase();
      counts.set(form, (counts.get(form) ?? 0) + 1);
      if (isFinite(word)) {
        verbs.add(word.lemma);
        asVerb.set(form, (asVerb.get(form) ?? 0) + 1);
      }
      if (word.deprel === 'nsubj' && word.feats?.includes('PronType=Prs')) {
        file(this.#subjectPronouns, agreement(word.feats), { ...word, form });
      }
    }
    for (const entry of forms) {
      const { form, lemma, upos, feats } = entry;
      if (feats === undefined || upos === 'PROPN') continue;
      // Forms that have a vector are the ones that people really write.
      if (!hasVector(form) && random() >= RATES.unknownForm) continue;
      const count = counts.get(form) ?? 0;
      if (count < WELL_ATTESTED) file(this.#rareByTag, `${upos} ${feats}`, entry);
      if (!lemma || !verbs.has(lemma) || !isFinite(entry)) continue;
      const isHomograph = feats.includes('Mood=Ind') && (asVerb.get(form) ?? 0) < count / 4;
      if (feats.includes('Person=3')) {
        if (isHomograph) file(this.#rareByTag, `${upos} ${feats}`, entry);
        continue;
      }
      file(this.#finiteByLemma, lemma, entry);
      // The commoner the other word, the more examples it takes to outweigh it.
      for (let n = 0; isHomograph && n * n < count; n++) this.#homographs.push(entry);
    }
  }

  /** The verb in the first or second person, mostly in the same tense. */
  personalForm(verb: Word, random: Random): Word | undefined {
    const all = this.#finiteByLemma.get(verb.lemma ?? '') ?? [];
    const anyTense = verb.upos === 'VERB' && random() < RATES.otherMood;
    const forms = anyTense ? all : all.filter(({ feats }) => tense(feats) === tense(verb.feats));
    if (forms.length === 0) return undefined;
    const { form, feats } = pick(forms, random);
    return { ...verb, form, feats };
  }

  /** In the verb's place, one in the first or second person that looks like another word. */
  homographFor(verb: Word, random: Random): Word | undefined {
    if (verb.upos !== 'VERB' || this.#homographs.length === 0) return undefined;
    const { form, feats } = pick(this.#homographs, random);
    return { ...verb, form, feats };
  }

  subjectFor(verb: Word, random: Random): Word | undefined {
    const pronouns = this.#subjectPronouns.get(agreement(verb.feats));
    return pronouns && pick(pronouns, random);
  }

  /** Now and then, another word with the same tag takes a word's place. */
  substitute(words: readonly Word[], random: Random): Word[] {
    return words.map((word) => {
      if (random() >= RATES.substitution || word.form !== word.form.toLowerCase()) return word;
      const others = this.#rareByTag.get(`${word.upos} ${word.feats}`);
      return others ? { ...word, form: pick(others, random).form } : word;
    });
  }
}
