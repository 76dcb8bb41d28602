// From labels as users write them to classes.
import { EbroError, type Document } from '@ebro/core';
import type { SentimentClass } from '../layout.ts';
import type { TrainingOptions } from './options.ts';

/** A level runs from −2 to 2. */
const LEVELS = ['strong_negative', 'negative', 'neutral', 'positive', 'strong_positive'];
const NAMED =
  /^(?<strong>(?:strong|strongly|very|muy|molt|moi|muito|oso)[ _-])?(?<stem>pos(?:iti[a-z]{2,4})?|neg(?:ati[a-z]{1,4})?|neu(?:tr[a-z]{1,3})?)$/;
const RATING = /^(?<value>[+-]?\d+(?:[.,]\d+)?)(?: ?\/ ?(?<top>\d+)| ?(?:[★*]|\p{L}{4,9}))?$/u;
const DRAWN_STARS = /^(?<full>[★⭐*]+)☆*$/u;
/** The usual tops of a scale that starts at 0, and of one that starts at 1. */
const TOPS = { fromZero: [1, 2, 4, 5, 10, 100], fromOne: [5, 10, 100] };
const SHOWN_LABELS = 5;

type Options = Pick<TrainingOptions, 'classes' | 'labels' | 'scale'>;

export interface Labelling {
  classes: SentimentClass[];
  /** The index of a document's class, or undefined if that class is left out. */
  targetOf(document: Document): number | undefined;
}

function tidy(label = ''): string {
  return label.normalize().replaceAll('\ufe0f', '').replace(/\s+/g, ' ').trim().toLowerCase();
}

function ratingOf(label: string): { value: number; top?: number } | undefined {
  const drawn = DRAWN_STARS.exec(label)?.groups;
  if (drawn) return { value: drawn.full.length };
  const parts = RATING.exec(label.replace('−', '-'))?.groups;
  return parts && { value: Number(parts.value.replace(',', '.')), top: Number(parts.top) || 0 };
}

function namedLevel(label: string): number | undefined {
  const parts = NAMED.exec(label)?.groups;
  return (
    parts && (['neg', 'neu', 'pos'].indexOf(parts.stem.slice(0, 3)) - 1) * (parts.strong ? 2 : 1)
  );
}

function guessScale(labels: readonly string[]): [number, number] {
  const ratings = labels.flatMap((label) => ratingOf(label) ?? []);
  const low = ratings.reduce((least, { value }) => Math.min(least, value), Infinity);
  const high = ratings.reduce((most, { value, top = 0 }) => Math.max(most, value, top), 0);
  if (low < 0) return [Math.min(low, -high), Math.max(high, -low)];
  const tops = low < 1 ? TOPS.fromZero : TOPS.fromOne;
  return [low < 1 ? 0 : 1, tops.find((top) => top >= high) ?? 100];
}

/** A scale falls into five equal parts, so that each of five stars is a level. */
function ratedLevel(label: string, [low, high]: readonly [number, number]): number | undefined {
  const value = ratingOf(label)?.value ?? NaN;
  if (!(value >= low && value <= high)) return undefined;
  const distance = (2 * (value - low)) / (high - low) - 1;
  return Math.sign(distance) * Math.min(2, Math.round(2.5 * Math.abs(distance) - 1e-9));
}

/** Reads a label as one of the five levels, folded as the option `classes` says. */
function levelReader(labels: readonly string[], { classes, scale }: Options) {
  const ends = scale ?? guessScale(labels);
  return (label: string): { level: number; kept: boolean } | undefined => {
    const named = namedLevel(label);
    const level = named ?? ratedLevel(label, ends);
    if (level === undefined) return undefined;
    const isGraded = classes === undefined ? named !== undefined : classes === 4;
    const kept = level !== 0 || classes === undefined || classes === 3;
    return { level: (isGraded ? level : Math.sign(level)) || 0, kept };
  };
}

function quote(labels: readonly string[]): string {
  const shown = labels.slice(0, SHOWN_LABELS).map((label) => JSON.stringify(label.slice(0, 30)));
  const more = labels.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function unknownLabels(documents: readonly Document[], { labels, scale }: Options): EbroError {
  const [{ id, label, corpus: file }] = documents;
  if (tidy(label) === '') {
    const reason = `document ${JSON.stringify(id)} has no label`;
    return new EbroError('training', reason, 'Label it, or leave it out', { file });
  }
  const found = [...new Set(documents.map((one) => tidy(one.label)))].filter(Boolean);
  const reason = `unknown label${found.length > 1 ? 's' : ''} ${quote(found)}, first in document ${JSON.stringify(id)}`;
  const ratings = scale ? `ratings from ${scale.join(' to ')}` : 'stars';
  const remedy = labels
    ? `Use those of the option "labels": ${quote(labels)}`
    : `Use positive, negative, neutral or ${ratings}, or list your own from worst to best: --set 'labels=["bad","good"]'`;
  return new EbroError('training', reason, remedy, { file });
}

function tooFewClasses(classes: readonly SentimentClass[], labels: readonly string[]): EbroError {
  const only = classes.at(0)?.name;
  const reason = only
    ? `the training data has only one class, "${only}" (from ${quote(labels)})`
    : 'every training text is neutral, and neutral texts are left out';
  const ratings = labels.flatMap((label) => ratingOf(label)?.value ?? []).sort((a, b) => a - b);
  const ends = `[${ratings[0]},${ratings[ratings.length - 1]}]`;
  const hint = ratings.length > 1 ? `, or if these are the whole scale: --set 'scale=${ends}'` : '';
  return new EbroError('training', reason, `Add texts of another class${hint}`);
}

/** The classes that the training data has. Every label of `train` and `dev` must be known. */
export function readLabels(
  train: readonly Document[],
  dev: readonly Document[],
  options: Options,
): Labelling {
  const { labels: own } = options;
  const distinct = [...new Set(train.map(({ label }) => tidy(label)))];
  const read = own
    ? (label: string) => {
        const index = own.map(tidy).indexOf(label);
        return index < 0 ? undefined : { level: index - (own.length - 1) / 2, kept: true };
      }
    : levelReader(distinct, options);
  const unknown = [...train, ...dev].filter(({ label }) => !read(tidy(label)));
  if (unknown.length > 0) throw unknownLabels(unknown, options);

  const readings = distinct.flatMap((label) => read(label) ?? []).filter(({ kept }) => kept);
  const levels = [...new Set(readings.map(({ level }) => level))].sort((a, b) => a - b);
  const furthest = Math.max(...levels.map(Math.abs));
  const names = own ?? LEVELS;
  const classes = levels.map((level) => ({
    name: names[level + (names.length - 1) / 2],
    valence: level / furthest,
  }));
  if (classes.length < 2) throw tooFewClasses(classes, distinct);
  return {
    classes,
    targetOf({ label }) {
      const index = levels.indexOf(read(tidy(label))?.level ?? NaN);
      return index < 0 ? undefined : index;
    },
  };
}
