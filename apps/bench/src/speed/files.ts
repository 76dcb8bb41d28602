import { INPUT_FORMATS, OUTPUT_FORMATS, type InputFormat, type OutputFormat } from '@ebro/formats';
import { DISPLAY_FORMATS, type DisplaySpec } from '@ebro/render';
import { ONE_WORKER } from './features.ts';
import { printFeature, printFeatureHeading, type Bench, type Feature } from './table.ts';

/** No command reads plain text without analysing it. */
function reader(format: InputFormat): Feature {
  const isPlain = format === 'text' || format === 'lines';
  return {
    name: format,
    library: (sample) => ({ kind: 'read', file: sample.file(format), format }),
    command: isPlain ? undefined : (sample) => ['convert', sample.file(format), '--from', format],
  };
}

function writer(format: OutputFormat | DisplaySpec['format']): Feature {
  const command = DISPLAY_FORMATS.some((one) => one === format)
    ? ['tag', '--lang', 'es', '--keep', 'upos,feats,lemma,tree', ...ONE_WORKER]
    : ['convert'];
  return {
    name: format,
    library: (sample) => ({ kind: 'write', file: sample.file('conllu'), format }),
    command: (sample) => [...command, sample.file('conllu'), '--to', format],
  };
}

export async function formats({ runner, samples, scale }: Bench): Promise<void> {
  const sizes = await samples.sizes('es', scale);
  printFeatureHeading('Readers (the command also writes CoNLL-U or JSON Lines)');
  for (const format of INPUT_FORMATS) printFeature(runner, reader(format), sizes);
  printFeatureHeading('Writers of annotation (the command also reads CoNLL-U)');
  for (const format of [...OUTPUT_FORMATS, ...DISPLAY_FORMATS]) {
    printFeature(runner, writer(format), sizes);
  }
}

export async function evaluation({ runner, samples, scale }: Bench): Promise<void> {
  const sizes = await samples.sizes('es', scale);
  const retagged = (file: string): string => {
    const out = `${file}.hmm.conllu`;
    runner.command('tag', file, '--lang', 'es', '--tagger', 'hmm', '--out', out);
    return out;
  };
  const feature: Feature = {
    name: 'CoNLL 2018 scores',
    library(sample) {
      const file = sample.file('conllu');
      return { kind: 'eval', file, system: retagged(file) };
    },
    command: (sample) => ['eval', sample.file('conllu'), retagged(sample.file('conllu')), '--json'],
  };
  printFeatureHeading('Evaluation');
  printFeature(runner, feature, sizes);
}
