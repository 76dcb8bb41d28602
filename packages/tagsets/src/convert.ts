import { createWord, memoize, type Sentence, type Word } from '@ebro/core';
import { createContextFinder, type TaggedWord } from './context.ts';
import { compareTags, readTag } from './map.ts';
import { featsOf, isFeature, parseFacts, type Meaning, type Tagset } from './tagset.ts';

const MAX_CONVERSIONS = 50_000;

export interface Converter {
  /** Rewrites the tags in place: UD's are in `upos` and `feats`, every other tagset's in `xpos`. */
  convert(sentence: Sentence): void;
  /** For each thing lost so far, such as `gender: feminine`, how many words lost it. */
  losses(): Map<string, number>;
}

/** A tag of the source tagset, read once. */
interface Source {
  tag: string;
  meaning: Meaning;
  upos?: string;
  feats?: string;
  /** Whether the tag is the word's `xpos`, and not its `upos` and `feats`. */
  isNative: boolean;
  /** By the word's context and listed form and lemma. */
  results: Map<string, Result>;
}

interface Result {
  source: Source;
  tags: readonly string[];
  words: number;
}

export const isUniversal = ({ name }: Pick<Tagset, 'name'>): boolean => name === 'ud';

function createSource(tag: string, meaning: Meaning, isNative: boolean): Source {
  const upos = meaning.get('upos');
  return { tag, meaning, upos, feats: featsOf(meaning), isNative, results: new Map() };
}

/** A word whose `xpos` is missing or foreign, as inside AnCora's phrases, goes by its UPOS. */
function createSourceReader(from: Tagset): (word: Word) => Source {
  const native = memoize((tag) => {
    const meaning = from.meaningOf(tag);
    return meaning ? createSource(tag, meaning, true) : null;
  });
  const universal = memoize((upos) => {
    // Bundles of features outgrow the keys that `memoize` keeps.
    const sources = new Map<string, Source>();
    return (feats: string): Source => {
      const known = sources.get(feats);
      if (known) return known;
      if (sources.size >= MAX_CONVERSIONS) sources.clear();
      const tag = feats ? `${upos}|${feats}` : upos;
      const source = createSource(tag, new Map(parseFacts(tag.split('|'))), false);
      sources.set(feats, source);
      return source;
    };
  });
  return ({ xpos, upos, feats = '' }) => {
    if (isUniversal(from) || xpos === undefined) return universal(upos ?? 'X')(feats);
    const source = native(xpos);
    if (source) return source;
    if (upos === undefined) readTag(from, xpos);
    return universal(upos ?? 'X')(feats);
  };
}

/** Only a tree's or a span's numbering would suffer, so sentences with either stay unsplit. */
function splitContractions(sentence: Sentence, results: readonly Result[], from: Tagset): void {
  if (sentence.spans?.length || sentence.words.some(({ head }) => head !== undefined)) return;
  sentence.words = sentence.words.flatMap((word, index) => {
    const { tags } = results[index];
    const forms = from.contractions.get(word.form.toLowerCase());
    if (tags.length < 2 || forms?.length !== tags.length) return [word];
    return forms.map((form, at) => ({
      ...createWord(form, word.token),
      lemma: form,
      xpos: tags[at],
    }));
  });
}

function createResolver(from: Tagset, to: Tagset): (source: Source, facts: string) => string[] {
  return ({ tag, meaning, isNative }, facts) => {
    if (isNative && from.name === to.name && to.decode(tag)) return [tag];
    const listed = isNative ? from.listedAs(tag, to.name) : undefined;
    if (listed) return [...listed];
    const [context, form, lemma] = facts.split('\n');
    const whole = new Map([...meaning, ...parseFacts(context.split('|'))]);
    // A word that no tag lists still rules out the tags that list others.
    whole.set('form', form).set('lemma', lemma || (meaning.get('lemma') ?? ''));
    return [to.tagFor(whole)];
  };
}

function lossesOf({ source, tags }: Result, from: Tagset, to: Tagset): string[] {
  if (tags.length > 1) return [];
  if (source.isNative) return compareTags(source.tag, tags[0], from, to).lost;
  const kept = readTag(to, tags[0]).meaning;
  return [...source.meaning]
    .filter(([fact, value]) => (fact === 'upos' || isFeature(fact)) && kept.get(fact) !== value)
    .map(([fact, value]) => `${fact === 'upos' ? 'category' : fact}: ${value}`);
}

/** `fillsUniversal` also gives the words the UPOS and features that their native tags mean. */
export function createConverter(
  from: Tagset,
  to: Tagset,
  fillsUniversal = isUniversal(to),
): Converter {
  const sourceOf = createSourceReader(from);
  const resolve = createResolver(from, to);
  const contextOf = createContextFinder(to);
  const [forms, lemmas, spanKinds] = ['form', 'lemma', 'span'].map((fact) => to.valuesOf(fact));
  const listedForm = memoize((form) => (forms.has(form.toLowerCase()) ? form.toLowerCase() : ''));
  const seen: Result[] = [];
  const counts = new Map<string, number>();

  const settle = (): void => {
    for (const result of seen.splice(0)) {
      for (const loss of lossesOf(result, from, to)) {
        counts.set(loss, (counts.get(loss) ?? 0) + result.words);
      }
      result.source.results.clear();
    }
  };

  const resultOf = (word: Word, source: Source, context = ''): Result => {
    const form = listedForm(word.form);
    const lemma = word.lemma !== undefined && lemmas.has(word.lemma) ? word.lemma : '';
    const facts = context || form || lemma ? `${context}\n${form}\n${lemma}` : '\n\n';
    let result = source.results.get(facts);
    if (!result) {
      if (seen.length >= MAX_CONVERSIONS) settle();
      result = { source, tags: resolve(source, facts), words: 0 };
      source.results.set(facts, result);
      seen.push(result);
    }
    result.words++;
    return result;
  };

  const viewOf = ({ form, token, lemma }: Word, { upos, feats, meaning }: Source): TaggedWord => ({
    form,
    token,
    lemma: lemma ?? meaning.get('lemma')?.split(' ')[0],
    upos,
    feats,
  });

  return {
    convert(sentence) {
      const { words, spans } = sentence;
      const sources = words.map(sourceOf);
      const tagged = isUniversal(from) ? words : words.map((word, i) => viewOf(word, sources[i]));
      const context = contextOf(tagged, spans);
      const results = words.map((word, i) => resultOf(word, sources[i], context[i]));
      words.forEach((word, i) => {
        if (fillsUniversal) [word.upos, word.feats] = [sources[i].upos, sources[i].feats];
        if (!isUniversal(to)) word.xpos = results[i].tags[0];
      });
      for (const span of spans ?? [])
        if (spanKinds.has(span.kind)) span.tag = words[span.from].xpos;
      if (results.some(({ tags }) => tags.length > 1)) splitContractions(sentence, results, from);
    },
    losses() {
      settle();
      return new Map([...counts].sort((a, b) => b[1] - a[1]));
    },
  };
}
