import { STYLES } from './styles.ts';
import { numericColumns, textOf, type Cell, type Table } from './terminal.ts';
import { escapeHtml } from './text.ts';

/** The page holds no script and fetches nothing, and tells the browser so. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

export function pageStart(title: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(title)}</title>
<style>${STYLES}</style>
</head>
<body>
<main>
<h1>${escapeHtml(title)}</h1>
`;
}

export const PAGE_END = '</main>\n</body>\n</html>\n';

/** A box that scrolls sideways when its content is too wide, by keyboard too. */
export function scrolling(html: string): string {
  return `<div class="scroll" tabindex="0">${html}</div>`;
}

export function tableHtml(table: Table): string {
  const numeric = numericColumns(table);
  const row = (element: string, cells: readonly Cell[]): string => {
    const drawn = cells.map((cell, column) => {
      const classes = [numeric[column] && 'number', typeof cell === 'object' && cell.style];
      const names = classes.filter(Boolean).join(' ');
      return `<${element}${names && ` class="${names}"`}>${escapeHtml(textOf(cell))}</${element}>`;
    });
    return `<tr>${drawn.join('')}</tr>`;
  };
  const body = table.rows.map((cells) => row('td', cells)).join('\n');
  return scrolling(
    `<table><thead>${row('th', table.header)}</thead><tbody>${body}</tbody></table>`,
  );
}
