export { joinOutput, textOf, type Output } from './bytes.ts';
export { parseConllu } from './conllu-parser.ts';
export { formatConllu } from './conllu-writer.ts';
export { layersOf } from './corpus.ts';
export { createWriter } from './create-writer.ts';
export { inputFormatOf, outputFormatOf } from './extensions.ts';
export {
  INPUT_FORMATS,
  type Input,
  type InputFormat,
  type Piece,
  type ReadOptions,
  type Source,
  type TagColumn,
} from './input.ts';
export { openInput, readDocuments, textInput } from './open-input.ts';
export {
  OUTPUT_FORMATS,
  sentimentOf,
  type DocumentResult,
  type OutputFormat,
  type OutputSpec,
  type Part,
  type Writer,
  type WriterSpec,
} from './output.ts';
export { rowFields, type Row } from './row.ts';
export { createSerializer } from './serializer.ts';
export { parseTagged } from './tagged-parser.ts';
export { formatTagged } from './tagged-writer.ts';
