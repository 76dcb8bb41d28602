// Transformation-based learning: again and again, take the rule that mends the most tags less
// those that it breaks. Scores are kept up to date as tags change, and never recounted.

/** A test on a position: which template, the tag that it must have, and the template's arguments. */
export interface Condition {
  group: number;
  key: number;
}

export interface LearnedRule extends Condition {
  to: number;
  score: number;
}

/** Positions to tag, and the conditions that hold at them. */
export interface Problem {
  /** The learner changes these. */
  readonly tags: Int16Array;
  readonly gold: Int16Array;
  /** How far a condition looks at other positions' tags. */
  readonly reach: number;
  /** Whether any rule may change the position, and whether one may give it this tag. */
  isOpen(position: number): boolean;
  allows(position: number, tag: number): boolean;
  /** Visits each condition that holds at the position, once. */
  eachCondition(position: number, visit: (group: number, key: number) => void): void;
  positionsOf(condition: Condition): number[];
}

interface Candidate extends Condition {
  to: number;
  mends: number;
  /** Counted only once the rule could be the best. */
  breaks: number;
  isCounted: boolean;
  isListed: boolean;
}

function precedes(a: Candidate, b: Candidate): boolean {
  return (a.group - b.group || a.key - b.key || a.to - b.to) < 0;
}

const NONE: readonly Candidate[] = [];

class CandidateIndex {
  readonly #groups: (Map<number, Candidate[]> | undefined)[] = [];

  at(group: number, key: number): readonly Candidate[] {
    return (group < this.#groups.length ? this.#groups[group]?.get(key) : undefined) ?? NONE;
  }

  add(rule: Candidate): void {
    while (this.#groups.length <= rule.group) this.#groups.push(undefined);
    const byKey = (this.#groups[rule.group] ??= new Map<number, Candidate[]>());
    byKey.set(rule.key, [...this.at(rule.group, rule.key), rule]);
  }
}

class Scoreboard {
  readonly #all = new CandidateIndex();
  /** Few candidates are ever counted, so a right tag finds those that it concerns quickly. */
  readonly #counted = new CandidateIndex();
  /** The candidates that mend at least `minScore` tags. */
  readonly #listed: Candidate[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly minScore: number,
  ) {
    const { tags, gold } = problem;
    for (let at = 0; at < tags.length; at++) if (tags[at] !== gold[at]) this.tally(at, 1);
    for (const candidate of this.#listed) this.#watch(candidate);
    for (let at = 0; at < tags.length; at++) if (tags[at] === gold[at]) this.tally(at, 1);
  }

  /** Adds a position's part in every score, or takes it out. */
  tally(position: number, sign: 1 | -1): void {
    const { problem } = this;
    if (!problem.isOpen(position)) return;
    const gold = problem.gold[position];
    if (problem.tags[position] === gold) {
      problem.eachCondition(position, (group, key) => {
        for (const rule of this.#counted.at(group, key)) {
          if (rule.to !== gold && problem.allows(position, rule.to)) rule.breaks += sign;
        }
      });
    } else if (problem.allows(position, gold)) {
      problem.eachCondition(position, (group, key) => {
        const rule = this.#candidate(group, key, gold);
        rule.mends += sign;
        if (rule.isListed || rule.mends < this.minScore) return;
        rule.isListed = true;
        this.#listed.push(rule);
      });
    }
  }

  /** Ties go to the first by group, key and tag. */
  best(): LearnedRule | undefined {
    const listed = this.#listed;
    let best: Candidate | undefined;
    let score = this.minScore;
    let kept = 0;
    for (const rule of listed) {
      rule.isListed = rule.mends >= this.minScore;
      if (rule.isListed) listed[kept++] = rule;
      if (rule.mends < score) continue;
      if (!rule.isCounted) this.#count(rule);
      const margin = rule.mends - rule.breaks - score;
      if (margin < 0 || (margin === 0 && best && precedes(best, rule))) continue;
      best = rule;
      score += margin;
    }
    listed.length = kept;
    return best && { group: best.group, key: best.key, to: best.to, score };
  }

  #count(rule: Candidate): void {
    const { tags, gold } = this.problem;
    rule.breaks = changedBy(this.problem, rule).filter((at) => tags[at] === gold[at]).length;
    this.#watch(rule);
  }

  #watch(rule: Candidate): void {
    rule.isCounted = true;
    this.#counted.add(rule);
  }

  #candidate(group: number, key: number, to: number): Candidate {
    for (const rule of this.#all.at(group, key)) if (rule.to === to) return rule;
    const rule = { group, key, to, mends: 0, breaks: 0, isCounted: false, isListed: false };
    this.#all.add(rule);
    return rule;
  }
}

function changedBy(problem: Problem, rule: Condition & { to: number }): number[] {
  return problem
    .positionsOf(rule)
    .filter((at) => problem.tags[at] !== rule.to && problem.allows(at, rule.to));
}

/** Yields each rule, having applied it, until none gains `minScore`. */
export function* learnRules(problem: Problem, minScore: number): Generator<LearnedRule> {
  const { tags, reach } = problem;
  const scoreboard = new Scoreboard(problem, minScore);
  for (let rule = scoreboard.best(); rule; rule = scoreboard.best()) {
    const changed = changedBy(problem, rule);
    const affected = new Set<number>();
    for (const at of changed) for (let i = -reach; i <= reach; i++) affected.add(at + i);
    for (const at of affected) scoreboard.tally(at, -1);
    for (const at of changed) tags[at] = rule.to;
    for (const at of affected) scoreboard.tally(at, 1);
    yield rule;
  }
}
