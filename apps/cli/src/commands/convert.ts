import { EbroError, type Sentence } from '@ebro/core';
import {
  createSerializer,
  createWriter,
  joinOutput,
  OUTPUT_FORMATS,
  outputFormatOf,
  type Input,
  type OutputFormat,
  type Part,
  type WriterSpec,
  type TagColumn,
  type Writer,
} from '@ebro/formats';
import { Option, type Command } from 'commander';
import { filesOrStandardInput, openFile } from '../input.ts';
import { counted, note } from '../messages.ts';
import { addInputOptions, type InputFlags } from '../options.ts';
import { withOutput, type Write } from '../output.ts';

interface ConvertFlags extends InputFlags {
  to?: OutputFormat;
  out?: string;
  fromTagset?: string;
  tagset?: string;
}

interface Retagger {
  /** The fields that the tags are read from and written to. */
  from: TagColumn;
  to: TagColumn;
  convert(sentence: Sentence, file: string): void;
  report(): void;
}

const ROW_FORMATS: readonly OutputFormat[] = ['jsonl', 'csv', 'tsv', 'xlsx'];
const MAX_LISTED_LOSSES = 12;

function reportLosses(losses: ReadonlyMap<string, number>, tagset: string): void {
  const listed = [...losses].slice(0, MAX_LISTED_LOSSES);
  for (const [loss, words] of listed)
    note(`lost in ${tagset}: ${loss} (${counted(words, 'word')})`);
  const more = losses.size - listed.length;
  if (more > 0) note(`lost in ${tagset}: ${counted(more, 'rarer distinction')}`);
}

async function loadRetagger({ fromTagset, tagset }: ConvertFlags): Promise<Retagger | undefined> {
  if (fromTagset === undefined && tagset === undefined) return undefined;
  const { createConverter, loadTagset } = await import('@ebro/tagsets');
  const [from, to] = await Promise.all([
    loadTagset(fromTagset ?? 'ud'),
    loadTagset(tagset ?? 'ud'),
  ]);
  const converter = createConverter(from, to);
  const column = from.name === 'ud' ? 'upos' : 'xpos';
  return {
    from: column,
    to: to.name === 'ud' ? 'upos' : 'xpos',
    convert(sentence, file) {
      const other = column === 'upos' ? 'xpos' : 'upos';
      const has = (field: TagColumn): boolean => sentence.words.some((word) => word[field]);
      if (!has(column) && (column === 'upos' || !has(other))) {
        const remedy = has(other) ? 'Name its tagset with --from-tagset' : 'Tag it with "ebro tag"';
        throw new EbroError('format', `a sentence has no ${from.name} tags`, remedy, { file });
      }
      try {
        converter.convert(sentence);
      } catch (error) {
        if (!(error instanceof EbroError) || error.place.file) throw error;
        throw new EbroError(error.code, error.reason, error.remedy, { file });
      }
    },
    report() {
      reportLosses(converter.losses(), to.name);
    },
  };
}

/** A corpus converts to any format, and a table to another table. */
function specFor(input: Input, flags: ConvertFlags, retagger: Retagger | undefined): WriterSpec {
  const asked = flags.to ?? outputFormatOf(flags.out ?? '');
  if (input.annotated) {
    return { format: asked ?? 'conllu', content: 'annotation', tagColumn: retagger?.to };
  }
  const format = asked ?? 'jsonl';
  if (input.table && !retagger && ROW_FORMATS.includes(format)) return { format, content: 'rows' };
  const remedy = 'Annotate it with "ebro tag", or name its corpus format with --from';
  throw new EbroError('option', `read as ${input.format}, it has no tagged words`, remedy, {
    file: input.name,
  });
}

async function convert(files: readonly string[], flags: ConvertFlags, write: Write): Promise<void> {
  const retagger = await loadRetagger(flags);
  const reading = { textColumns: [], tagColumn: flags.fromTagset ? retagger?.from : undefined };
  let output: { spec: WriterSpec; writer: Writer<Part> } | undefined;
  for (const file of files) {
    const input = await openFile(file, flags, reading);
    const spec = specFor(input, flags, retagger);
    const { writer, spec: first } = (output ??= { spec, writer: await createWriter(spec) });
    if (spec.content !== first.content) {
      throw new EbroError('option', 'there are both corpora and tables', 'Convert them apart');
    }
    const serialize = createSerializer(spec);
    await write(writer.begin(input));
    for await (const pieces of input.batches) {
      for (const { passage } of pieces) {
        for (const sentence of passage.sentences) retagger?.convert(sentence, input.name);
      }
      await write(joinOutput(pieces.map((piece) => writer.write(piece, serialize(piece.passage)))));
    }
  }
  if (output) await write(await output.writer.end());
  retagger?.report();
}

export function define(command: Command): void {
  const to = "output format (default: by --out's extension, else conllu, or jsonl for a table)";
  const tagsets = 'ud, eagles, penn, crater, galena, cuban or a YAML file';
  addInputOptions(command.argument('[file...]', 'files to read (default: standard input)'))
    .addOption(new Option('--to <format>', to).choices(OUTPUT_FORMATS))
    .option('--out <file>', 'write here and not to standard output')
    .option('--from-tagset <name>', `the input's tagset: ${tagsets} (default: ud)`)
    .option(
      '--tagset <name>',
      'the tagset to write (default: ud with --from-tagset, else no change)',
    )
    .action((named: string[], flags: ConvertFlags) => {
      if (flags.to === 'xlsx' && flags.out === undefined && process.stdout.isTTY) {
        throw new EbroError('option', 'a workbook cannot be shown here', 'Name a file with --out');
      }
      const files = filesOrStandardInput(named);
      const read = [...files, flags.fromTagset ?? [], flags.tagset ?? []].flat();
      return withOutput(flags.out, read, (write) => convert(files, flags, write));
    });
}
