export { induceRules, type InductionOptions } from './induce.ts';
export { kendallTau, type Link } from './kendall.ts';
export { reordering } from './plugin.ts';
export { reorder } from './reorder.ts';
export { formatRules, parseRules, ruleFileSchema } from './rule-file.ts';
export { RuleIndex } from './rule-index.ts';
export { RULE_SETS, type Rule } from './rules.ts';
