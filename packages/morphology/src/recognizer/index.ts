import { definePlugin, EbroError, locate, readTextFile, type Plugin } from '@ebro/core';
import * as z from 'zod';
import { definitionSchema } from './definition.ts';
import { createRecognizer } from './recognize.ts';
import { buildTrie } from './trie.ts';

const FILE = 'recognizers.yaml';

export const recognizer: Plugin<{ file?: string }> = definePlugin({
  name: 'recognizer',
  requires: ['words'],
  provides: ['spans'],
  options: z.strictObject({ file: z.string().optional() }),

  async load({ host, pack, options }) {
    const location = options.file ?? locate(pack, FILE);
    if (!location) {
      const reason = pack ? `pack "${pack.id}" has no ${FILE}` : `"recognizer" has no ${FILE}`;
      throw new EbroError('pack', reason, 'Name a file with --set recognizer.file=FILE');
    }
    const file = await readTextFile(host, location);
    const { lineInYaml, parseYaml } = await import('@ebro/core/yaml');
    const definition = parseYaml(file, definitionSchema);
    const trie = buildTrie(definition, (reason, path) => {
      const place = { file: file.name, line: lineInYaml(file.text, path) };
      return new EbroError('format', reason, 'Correct that pattern', place);
    });
    const recognize = createRecognizer(definition, trie);
    return {
      process(passages) {
        for (const { sentences } of passages) {
          for (const sentence of sentences) sentence.spans = recognize(sentence.words);
        }
      },
    };
  },
});
