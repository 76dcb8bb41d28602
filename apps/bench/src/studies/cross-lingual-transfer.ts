// `studies/cross-lingual-transfer [MODEL]`: macro-F1 in Spanish and Catalan of a classifier that
// is trained on English alone, with and without the rules' output.
import {
  CLASSES,
  labellerOf,
  macroF1,
  printTable,
  readSetting,
  Results,
  SEEDS,
  summarise,
  TARGETS,
  trainOnEnglish,
  within,
} from './cross-lingual-setting.ts';

/** The packs' rules are tuned on the other splits, so with them only the test split counts. */
const ROWS = [
  { name: 'Vectors, whole corpus', rules: false, whole: true },
  { name: 'Vectors, test split', rules: false, whole: false },
  { name: 'Vectors and rules, test split', rules: true, whole: false },
];

export async function run([model = 'average']: string[]): Promise<void> {
  const setting = await readSetting();
  const results = new Results();
  for (const rules of [false, true]) {
    for (const classes of CLASSES) {
      for (const seed of SEEDS) {
        const trained = await trainOnEnglish(setting, { model, rules, classes }, seed);
        const label = await labellerOf(trained);
        for (const { name, whole } of ROWS.filter((row) => row.rules === rules)) {
          for (const language of TARGETS) {
            const all = setting.reviews[language];
            const reviews = whole ? all : within(all, 'test');
            results.add([name, classes, language], macroF1(reviews, label(reviews), classes));
          }
        }
      }
    }
  }
  const columns = CLASSES.flatMap((classes) => TARGETS.map((language) => [classes, language]));
  printTable(
    `Macro-F1 of the model "${model}", trained on English`,
    ['Inputs', ...columns.map(([classes, language]) => `${language}, ${classes} classes`)],
    ROWS.map(({ name }) => [name, ...columns.map((key) => summarise(results.get([name, ...key])))]),
  );
}
