import {
  passagesOf,
  readTextFile,
  type Document,
  type Host,
  type Layer,
  type Pack,
  type Pipeline,
} from '@ebro/core';
import { host } from '@ebro/core/host';
import { runExamples, type ExampleReport } from '@ebro/sentiment-rules';
import { load } from '@ebro/standard';
import type { Tagger } from '../protocol.ts';
import { recent } from './recent.ts';

const RULES_FILE = 'rules.yaml';
const GRAMMAR: readonly Layer[] = ['upos', 'feats', 'lemma', 'wordLang', 'tree', 'polarity'];

/** The whole pipeline under one version of the rules, for texts of one passage. */
export interface Analyst {
  analyze: (text: string) => Document;
  examples: ExampleReport;
}

const files = recent<Uint8Array>(32);
const grammars = recent<Pipeline>(4);
const analysts = recent<Analyst>(2);

/** For the small files that every edit of the rules reads again. */
const cachingHost: Host = {
  ...host,
  read: (location) => files(String(location), () => host.read(location)),
};

/** A host on which the pack's rule file has this text. */
function hostWithRules(pack: Pack, rules: string): Host {
  const isRules = (location: string | URL): boolean =>
    String(location) === pack.locate(RULES_FILE).href;
  return {
    ...host,
    nameOf: (location) => (isRules(location) ? RULES_FILE : host.nameOf(location)),
    read: async (location) =>
      isRules(location) ? new TextEncoder().encode(rules) : cachingHost.read(location),
  };
}

export async function readRules(pack: Pack): Promise<string> {
  return (await readTextFile(cachingHost, pack.locate(RULES_FILE))).text;
}

/** Every stage before the rules. It holds the models, so an edit of the rules loads none again. */
export function loadGrammar(pack: Pack, tagger: Tagger): Promise<Pipeline> {
  return grammars(`${pack.id} ${tagger}`, () => load(pack, { tagger, layers: GRAMMAR }));
}

export function loadAnalyst(pack: Pack, tagger: Tagger, rules: string): Promise<Analyst> {
  return analysts(`${pack.id} ${tagger} ${rules}`, async () => {
    const grammar = await loadGrammar(pack, tagger);
    const judge = await load(pack, {
      given: [...grammar.layers],
      layers: ['sentiment'],
      explain: true,
      host: hostWithRules(pack, rules),
    });
    const analyze = (text: string): Document => {
      const [passage] = passagesOf(text, '1');
      grammar.process([passage]);
      judge.process([passage]);
      const { documentId: id, lang, sentences, tally = [] } = passage;
      const sentiment = judge.conclude(tally, judge.explain(passage));
      return { id, text, lang, sentences, sentiment };
    };
    return { analyze, examples: await runExamples({ analyze }, { host: cachingHost, pack }) };
  });
}
