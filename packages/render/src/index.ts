export * from './display.ts';
export { analysisHtml, opinionHtml, reasonsHtml, verdictHtml } from './html-views.ts';
export * from './report.ts';
export { STYLES } from './styles.ts';
export { analysisText, opinionText } from './terminal-views.ts';
export { terminalTable, type Cell, type Table, type TerminalOptions } from './terminal.ts';
export { escapeHtml, grouped, printable, shorten, signed } from './text.ts';
export { treeSvg, type TreeOptions } from './tree.ts';
