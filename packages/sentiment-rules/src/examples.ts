import { readPackFiles, type Document, type Pipeline, type Resources } from '@ebro/core';
import { lineInYaml, parseYaml } from '@ebro/core/yaml';
import { examplesSchema, LABELS } from './schema.ts';

export interface ExampleFailure {
  text: string;
  expected: string;
  file: string;
  line: number;
  /** As analysed, with its trees, and with traces if the pipeline explains. */
  document: Document;
}

export interface ExampleReport {
  count: number;
  failures: ExampleFailure[];
}

/** Runs the pack's own examples.yaml, not those that it inherits, through a pipeline. */
export async function runExamples(
  pipeline: Pick<Pipeline, 'analyze'>,
  resources: Resources,
): Promise<ExampleReport> {
  const files = await readPackFiles(resources, 'examples.yaml');
  const file = files.find(({ pack }) => pack === resources.pack);
  const report: ExampleReport = { count: 0, failures: [] };
  if (!file) return report;
  const examples = parseYaml(file, examplesSchema);
  for (const expected of LABELS) {
    for (const [index, text] of (examples[expected] ?? []).entries()) {
      report.count++;
      const document = pipeline.analyze(text);
      if (document.sentiment?.label === expected) continue;
      const line = lineInYaml(file.text, [expected, index]);
      report.failures.push({ text, expected, file: file.name, line, document });
    }
  }
  return report;
}
