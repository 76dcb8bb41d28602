import { EbroError, type Layer, type Reading, type Sentence, type Word } from '@ebro/core';

/** What a tagger learns. With none named, it is UPOS with features. */
export type TagColumn = 'upos' | 'xpos' | undefined;

const MAX_TAGS = 3000;

function nameOf({ upos, feats, xpos }: Reading, column: TagColumn): string | undefined {
  if (column === 'xpos') return xpos;
  return column || !upos || !feats ? upos : `${upos}|${feats}`;
}

/** A tagger's tags, numbered. A tag with features is named as in `NOUN|Number=Sing`. */
export class TagInventory {
  readonly readings: readonly Reading[];
  readonly layers: Layer[];
  readonly #numbers: ReadonlyMap<string | undefined, number>;

  constructor(
    readonly names: readonly string[],
    readonly column: TagColumn,
  ) {
    this.#numbers = new Map(names.map((name, tag) => [name, tag]));
    this.readings = names.map((name) => {
      if (column) return { [column]: name };
      const [upos, ...features] = name.split('|');
      return { upos, feats: features.join('|') || undefined };
    });
    this.layers = column ? [column] : ['upos', 'feats'];
  }

  static of(sentences: readonly Sentence[], column: TagColumn): TagInventory {
    const names = new Set<string | undefined>();
    for (const { words } of sentences) for (const word of words) names.add(nameOf(word, column));
    const known = [...names].filter((name) => name !== undefined).sort();
    if (known.length === 0) {
      const reason = `the training data has no ${column ?? 'upos'} tags`;
      throw new EbroError('training', reason, 'Check its format, and --column');
    }
    if (known.length > MAX_TAGS) {
      const reason = `the training data has ${known.length} tags, over ${MAX_TAGS}`;
      throw new EbroError('limit', reason, 'Check its format, or learn --column upos');
    }
    return new TagInventory(known, column);
  }

  named(name: string | undefined): number | undefined {
    return this.#numbers.get(name);
  }

  numberOf(reading: Reading): number | undefined {
    return this.named(nameOf(reading, this.column));
  }

  /** The way to write a tag on a word, keeping to the layers that the tagger owns. */
  writer(writes: ReadonlySet<Layer>): (word: Word, tag: number) => void {
    const [upos, feats, xpos] = (['upos', 'feats', 'xpos'] as const).map(
      (layer) => writes.has(layer) && this.layers.includes(layer),
    );
    return (word, tag) => {
      const reading = this.readings[tag];
      if (upos) word.upos = reading.upos;
      if (feats) word.feats = word.upos === reading.upos ? reading.feats : undefined;
      if (xpos) word.xpos = reading.xpos;
    };
  }
}
