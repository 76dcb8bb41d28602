export { analyzer, generateForms, loadReadings } from './analyzer/plugin.ts';
export { lemmatizer } from './lemmatizer/plugin.ts';
export { recognizer } from './recognizer/index.ts';
