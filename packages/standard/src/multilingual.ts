import { EbroError, type Document, type Layer, type Pack } from '@ebro/core';
import {
  LanguageResolver,
  loadIdentifier,
  UNDETERMINED,
  type Identifier,
  type Resolved,
} from '@ebro/language-id';
import { analyzeBatch, Batcher, loadAnalyzer, type Analyzer, type Text } from './analyzer.ts';
import { compose } from './compose.ts';
import type { Options } from './options.ts';

/** Gives languages to a stream of items. It holds back a few, and returns them all in order. */
export interface Detector<T> {
  push(item: T, text: string): Resolved<T>[];
  end(): Resolved<T>[];
}

/** The pipelines of several languages, each loaded when a text first needs it. */
export interface Multilingual {
  analyze(text: string, id?: string): Promise<Document>;
  /** In order. A text too short to tell takes the language that prevails around it. */
  analyzeAll(texts: Iterable<string> | AsyncIterable<string>): AsyncGenerator<Document>;
  /** One language's pipeline, by its pack's id. */
  pipeline(lang: string, given?: readonly Layer[]): Promise<Analyzer>;
  detector<T>(): Promise<Detector<T>>;
}

function detectorsFor(packs: readonly Pack[], { host }: Options): Multilingual['detector'] {
  if (packs.length === 1) {
    return () => Promise.resolve({ push: (item) => [{ item, lang: packs[0].id }], end: () => [] });
  }
  const lacking = packs.find(({ files }) => !files.includes('profile.safetensors'));
  if (lacking) {
    const reason = `pack "${lacking.id}" has no language profile, so it cannot be detected`;
    throw new EbroError('option', reason, 'Use it alone');
  }
  let loading: Promise<Identifier> | undefined;
  return async <T>() => {
    const identifier = await (loading ??= loadIdentifier(packs, host));
    const resolver = new LanguageResolver<T>();
    return {
      push: (item: T, text: string) => resolver.push(item, identifier.identify(text)),
      end: () => resolver.end(),
    };
  };
}

function pipelinesFor(packs: readonly Pack[], options: Options): Multilingual['pipeline'] {
  const loaded = new Map<string, Promise<Analyzer>>();
  return async (lang, given = options.given ?? []) => {
    const pack = packs.find(({ id }) => id === lang);
    if (!pack && lang !== UNDETERMINED) {
      const remedy = `Name one of ${packs.map(({ id }) => id).join(', ')}`;
      throw new EbroError('option', `there is no pack "${lang}"`, remedy);
    }
    const key = [lang, ...given].join(' ');
    const analyzer = loaded.get(key) ?? loadAnalyzer(pack, { ...options, given });
    loaded.set(key, analyzer);
    // A fetch that failed may succeed next time.
    analyzer.catch(() => loaded.delete(key));
    return analyzer;
  };
}

export async function loadMultilingual(
  packs: readonly Pack[],
  options: Options,
): Promise<Multilingual> {
  if (packs.length === 0) throw new EbroError('option', 'there are no packs', 'Pass one or more');
  // Wrong options fail now, and not at the first text.
  await compose(packs[0], options);
  const detector = detectorsFor(packs, options);
  const pipeline = pipelinesFor(packs, options);

  async function analyzeMixed(texts: readonly (Text & { lang: string })[]): Promise<Document[]> {
    const documents = new Map<Text, Document>();
    for (const lang of new Set(texts.map((text) => text.lang))) {
      const group = texts.filter((text) => text.lang === lang);
      analyzeBatch(await pipeline(lang), group).forEach((document, index) => {
        documents.set(group[index], { ...document, lang });
      });
    }
    return texts.flatMap((text) => documents.get(text) ?? []);
  }

  async function* analyzeAll(
    texts: Iterable<string> | AsyncIterable<string>,
  ): AsyncGenerator<Document> {
    const languages = await detector<Text>();
    const batcher = new Batcher<Text & { lang: string }>();
    const batch = (ready: Resolved<Text>[]): (Text & { lang: string })[] =>
      ready.flatMap(({ item, lang }) => batcher.push({ ...item, lang }));
    let count = 0;
    for await (const text of texts) {
      yield* await analyzeMixed(batch(languages.push({ id: String(++count), text }, text)));
    }
    yield* await analyzeMixed([...batch(languages.end()), ...batcher.end()]);
  }

  async function analyze(text: string, id = '1'): Promise<Document> {
    const languages = await detector<Text>();
    const [{ lang }] = [...languages.push({ id, text }, text), ...languages.end()];
    return { ...(await pipeline(lang)).analyze(text, id), lang };
  }

  return Object.freeze({ analyze, analyzeAll, pipeline, detector });
}
