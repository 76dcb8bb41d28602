import type { Pack } from '@ebro/core';

export interface Parent {
  pack: Pack;
  /** What the new pack imports: a package's name, or a relative path. */
  specifier: string;
}

export interface Plan {
  id: string;
  name: string;
  parents: readonly Parent[];
}

const DATA = {
  'examples.yaml': `# yaml-language-server: $schema=../schema/examples.json
# The pack's test: "ebro pack check" fails when a text gets another label.
version: 1
positive:
  - 👍
negative:
  - 👎
neutral:
  - '12:30'
`,
  'lemmas.tsv': `# ebro-lemmas 1
# Form, lemma and an optional UPOS, with tabs between. These win over the model.
`,
  'polarity.tsv': `# ebro-lexicon 1
# Word or phrase, score from -5 to 5 and an optional UPOS, with tabs between.
`,
  'rules.yaml': `# yaml-language-server: $schema=../schema/rules.json
version: 1
# Words for the shared rules. Each list adds to the inherited one.
lists:
  boosters: {} # { very: 0.25, slightly: -0.3 }
  negators: [] # [not, never]
  privatives: [] # [without]
  adversatives: [] # [but]
  irrealis: [] # [if]
# An inherited id changes that rule, and a new id adds one.
rules: {} # { adversative: { weight: -0.75 } }
`,
  'tokenizer.yaml': `version: 1
# Abbreviations that never end a sentence.
titles: [] # [sr., dra.]
# Tokens that lean on the next word.
elisions: [] # [l', d']
# Tokens that stand for several words.
contractions: {} # { del: de el }
`,
};

function quote(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;
}

/** The `files` property, as a pack's entry point has it. */
export function filesProperty(files: readonly string[]): string {
  const lines = files.toSorted().map((file) => `    ${quote(file)},\n`);
  return `files: [\n${lines.join('')}  ]`;
}

function entryPoint({ id, name, parents }: Plan): string {
  const variables = parents.map((_, index) => (parents.length > 1 ? `base${index + 1}` : 'base'));
  const imports = parents.map(
    (one, at) => `import ${variables[at]} from ${quote(one.specifier)};\n`,
  );
  const sources = parents.map(({ pack }) => quote(`The sources of the ${pack.name} pack`));
  return `${imports.join('')}
export default {
  id: ${quote(id)},
  name: ${quote(name)},
  extends: [${variables.join(', ')}],
  ${filesProperty(Object.keys(DATA))},
  locate: (file) => new URL(\`./data/\${file}\`, import.meta.url),
  // Add each treebank and word list that you use, and the licence that it asks for.
  terms: {
    licence: 'MIT',
    sources: [${sources.join(', ')}],
  },
};
`.trimStart();
}

function manifest({ id, name, parents }: Plan): string {
  const peers = parents.map(({ specifier }) => specifier).filter((one) => !one.startsWith('.'));
  const content = {
    name: `ebro-lang-${id}`,
    version: '0.1.0',
    description: `An Ebro pack: ${name}`,
    keywords: ['ebro-pack'],
    license: 'MIT',
    type: 'module',
    sideEffects: false,
    files: ['data', 'index.js'],
    exports: './index.js',
    scripts: { test: 'ebro pack check' },
    peerDependencies: Object.fromEntries(peers.map((peer) => [peer, '*'])),
    // The runner brings the shipped packs, so its users need not install them again.
    peerDependenciesMeta: Object.fromEntries(
      peers.filter((peer) => peer.startsWith('@ebro/')).map((peer) => [peer, { optional: true }]),
    ),
  };
  return `${JSON.stringify(content, null, 2)}\n`;
}

function readme({ id, name, parents }: Plan): string {
  const sources = parents.map(({ pack: { name: parent, terms } }) => {
    const restriction = terms.restriction ? `, ${terms.restriction}` : '';
    return `It builds on the ${parent} pack: ${terms.licence}${restriction}.\n`;
  });
  return `# ebro-lang-${id}

An Ebro pack: ${name}.

\`\`\`sh
ebro sentiment reviews.txt --from lines --lang ebro-lang-${id}
\`\`\`

After a change in \`data/\`, run \`ebro pack check\` in this folder.

## Sources and terms

The pack's own files are under the MIT licence.
${sources.join('')}`;
}

/** Each file of a new pack, under its path. */
export function scaffold(plan: Plan): Record<string, string> {
  return {
    'package.json': manifest(plan),
    'index.js': entryPoint(plan),
    'README.md': readme(plan),
    ...Object.fromEntries(Object.entries(DATA).map(([file, text]) => [`data/${file}`, text])),
  };
}
