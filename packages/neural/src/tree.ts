/** Whether `heads` is a tree with one root, which is its own head. */
export function isTree(heads: readonly number[]): boolean {
  const reachedFrom = new Array<number>(heads.length).fill(-1);
  let roots = 0;
  for (let start = 0; start < heads.length; start++) {
    let word = start;
    while (reachedFrom[word] < 0) {
      reachedFrom[word] = start;
      word = heads[word];
    }
    if (reachedFrom[word] !== start) continue;
    if (heads[word] !== word) return false;
    roots++;
  }
  return roots === 1;
}

const SCRATCH = [0, 1].map(() => new Int32Array(128 * 128));

/** Two arrays to work in. All but the longest sentences share one pair. */
function scratch(size: number): Int32Array[] {
  return size <= SCRATCH[0].length ? SCRATCH : SCRATCH.map(() => new Int32Array(size));
}

/**
 * The best tree with one root, by Chu-Liu/Edmonds in quadratic time. The score of an arc is the integer
 * `scores[dependent * stride + head]`, and that of being the root is on the diagonal.
 *
 * Cycles are contracted, never looking at the root's arcs, until one group holds every word. That
 * group then takes its best arc from the root, so exactly one word has such an arc.
 */
export function bestTree(n: number, scores: ArrayLike<number>, stride: number): number[] {
  // A group keeps, in the row of one of its words, its best arc from each head; column n is the root.
  const width = n + 1;
  const [gain, target] = scratch(n * width);
  const rowOf: number[] = [];
  const groupOf: number[] = [];
  for (let word = 0; word < n; word++) {
    const row = word * width;
    for (let head = 0; head <= n; head++) {
      gain[row + head] = scores[word * stride + (head === n ? word : head)];
      target[row + head] = word;
    }
    rowOf.push(row);
    groupOf.push(word);
  }

  const parent = new Array<number>(2 * n).fill(-1);
  const chosen = new Array<{ head: number; dependent: number; gain: number }>(2 * n);
  const choose = (group: number): number => {
    const row = rowOf[group];
    let best = n;
    for (let head = 0, most = -(2 ** 30); head < n; head++) {
      if (gain[row + head] <= most || groupOf[head] === group) continue;
      best = head;
      most = gain[row + head];
    }
    chosen[group] = { head: best, dependent: target[row + best], gain: gain[row + best] };
    return best;
  };
  const contract = (cycle: readonly number[]): number => {
    const merged = rowOf[cycle[0]];
    const group = rowOf.push(merged) - 1;
    for (const member of cycle) {
      const row = rowOf[member];
      const given = chosen[member].gain;
      for (let head = 0; head <= n; head++) {
        if (row !== merged && gain[row + head] - given <= gain[merged + head]) continue;
        gain[merged + head] = gain[row + head] - given;
        target[merged + head] = target[row + head];
      }
      parent[member] = group;
    }
    for (let word = 0; word < n; word++) if (parent[groupOf[word]] === group) groupOf[word] = group;
    return group;
  };

  const path = [0];
  for (let head = choose(0); head < n; head = choose(path[path.length - 1])) {
    const seen = path.lastIndexOf(groupOf[head]);
    path.push(seen < 0 ? groupOf[head] : contract(path.splice(seen)));
  }

  // Outermost first, a group's arc replaces those of the groups that it enters.
  const heads = new Array<number>(n).fill(0);
  const replaced = new Array<boolean>(rowOf.length).fill(false);
  for (let group = rowOf.length - 1; group >= 0; group--) {
    if (replaced[group]) continue;
    const { head, dependent } = chosen[group];
    heads[dependent] = head === n ? dependent : head;
    for (let inner = dependent; inner !== group; inner = parent[inner]) replaced[inner] = true;
  }
  return heads;
}
