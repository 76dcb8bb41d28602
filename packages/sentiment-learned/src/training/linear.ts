import { range } from '@ebro/tensor';
import { FOLDS, type HeldOut, type Lesson } from './examples.ts';
import { applyWeights, type Case, type Row } from './svm.ts';

/** Gives one or more lists of weights that tell the two sides apart. */
export type Fit = (cases: readonly Case[]) => Float32Array[];

export interface LinearModel {
  /** For each score, its weights. */
  columns: Float32Array[];
  votes: number[];
  heldOut: HeldOut[];
}

/** Fits each class against the rest: once without each fold, then on everything. */
export function crossFit(lesson: Lesson, rows: readonly Row[], fit: Fit): LinearModel {
  const { examples, classes } = lesson;
  const voted = classes === 2 ? [1] : range(classes);
  const fitWithout = (fold: number): Float32Array[][] => {
    lesson.report(fold / (FOLDS + 1));
    return voted.map((chosen) =>
      fit(
        examples.flatMap(({ target, weight, fold: own }, index) => {
          const { features, values } = rows[index];
          return own === fold ? [] : { features, values, weight, side: target === chosen ? 1 : -1 };
        }),
      ),
    );
  };
  const heldOut = range(FOLDS).flatMap((fold) => {
    const columns = fitWithout(fold).flat();
    return examples.flatMap((example, index) =>
      example.fold === fold
        ? { example, scores: columns.map((weights) => applyWeights(weights, rows[index])) }
        : [],
    );
  });
  const fits = fitWithout(FOLDS);
  const votes = fits.flatMap((columns, index) => columns.map(() => voted[index]));
  return { columns: fits.flat(), votes, heldOut };
}
