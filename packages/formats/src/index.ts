export { parseConllu } from './conllu-parser.ts';
export { formatConllu } from './conllu-writer.ts';
export { layersOf } from './corpus.ts';
