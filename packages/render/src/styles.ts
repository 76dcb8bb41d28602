/** The style sheet for all the HTML and SVG that this package draws, in light and dark. */
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --ink: #1d2329; --faint: #646d76; --line: #e2e0d8;
  --accent: #17629b; --positive: #14713d; --negative: #b62d2b; --third: #866413; --second: #8a44b0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12161a; --card: #1b2127; --ink: #e6e9ec; --faint: #9aa5af; --line: #2f3841;
    --accent: #79b8ec; --positive: #62cf8f; --negative: #f58b85; --third: #dab862; --second: #cf9bec;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { display: flex; flex-direction: column; gap: 1rem; max-width: 66rem; margin: auto; padding: 2rem 1rem 4rem; }
h1 { order: -2; margin: 0; font-size: 1.9rem; letter-spacing: -0.02em; overflow-wrap: anywhere; }
h2 { margin: 0; font-size: 1.15rem; overflow-wrap: anywhere; }
main > h2 { margin-top: 1rem; }
p, figure { margin: 0; overflow-wrap: anywhere; }
.card { display: flex; flex-direction: column; gap: 0.6rem; padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
article.card { content-visibility: auto; contain-intrinsic-size: auto 10rem; }
.card > header { order: -1; display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 1rem; }
.place { margin-left: auto; overflow-wrap: anywhere; }
.place, .fields, .note, summary, figcaption { color: var(--faint); font-size: 0.875rem; }
.fields, .key { display: flex; flex-wrap: wrap; gap: 0 1.25rem; }
.fields i { font-style: normal; font-weight: 600; }
summary { cursor: pointer; }
.scroll { overflow-x: auto; }
.scroll > svg { display: block; }
.positive { color: var(--positive); }
.negative { color: var(--negative); }
.accent { color: var(--accent); }
.faint, .neutral { color: var(--faint); }
.strong { font-weight: 600; }

table { border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.6rem; text-align: left; white-space: nowrap; border-bottom: 1px solid var(--line); }
th { color: var(--faint); font-weight: 500; }
tr > :first-child { padding-left: 0; }
tbody tr:last-child td { border: 0; }
.number { text-align: right; }

.verdict { display: inline-flex; align-items: center; gap: 0.6rem; font-variant-numeric: tabular-nums; }
.gauge { position: relative; width: 7rem; height: 6px; border-radius: 3px; background: var(--line); }
.gauge i { position: absolute; height: 100%; border-radius: 3px; background: currentColor; }
.gauge::after { content: ''; position: absolute; left: 50%; top: -3px; width: 1px; height: 12px; background: var(--faint); }
.sentence, .reasons { font-size: 1.075rem; line-height: 1.8; }
mark { padding: 0.1em 0.3em; border-radius: 5px; color: var(--accent); background: color-mix(in srgb, currentColor 13%, transparent); }
mark small { margin-left: 0.35em; font-size: 0.7em; font-weight: 600; white-space: nowrap; }
.trigger { color: var(--accent); font-weight: 600; }
.rules { margin: 0; padding: 0 0 0 0.75rem; border-left: 2px solid var(--line); list-style: none; font-size: 0.875rem; }
.rules li { display: flex; flex-wrap: wrap; gap: 0 0.6rem; padding: 0.1rem 0; }
.rule { min-width: 7.5rem; }
.rule, .change { color: var(--faint); }
.scope { text-decoration: underline dotted var(--accent); text-underline-offset: 0.25em; }

.analysis { display: flex; flex-direction: column; gap: 0.6rem; }
.analysis + .analysis { padding-top: 0.9rem; border-top: 1px solid var(--line); }
.tree .arc { color: var(--faint); }
.tree .arc:hover, .tree .tag { color: var(--accent); }
.tree .arc:hover { stroke-width: 2; }
.tree .tag, .tree .lang, .tree .other-tag { font-weight: 600; }
.tree .lang { color: var(--faint); }
.tree .lang-0 { color: var(--second); }
.tree .lang-1 { color: var(--third); }
.tree .other-tag { color: var(--negative); }

.summary { order: -1; gap: 0.9rem; }
.figures { display: flex; flex-wrap: wrap; gap: 0.5rem 2.5rem; color: var(--faint); font-size: 0.875rem; }
.figures b { display: block; color: var(--ink); font-size: 1.6rem; line-height: 1.2; }
.bar { display: flex; gap: 2px; height: 12px; border-radius: 6px; overflow: hidden; }
.bar i { background: currentColor; opacity: 0.85; }
.bar .neutral { opacity: 0.4; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); gap: 1rem 2.5rem; }
.columns table { width: 100%; }
.chart svg { margin: auto; max-width: 100%; min-width: 30rem; height: auto; }
.examples { margin: 0.25rem 0 0.5rem; padding-left: 1.25rem; font-size: 0.875rem; }
`;
