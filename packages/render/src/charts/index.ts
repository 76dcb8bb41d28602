export { curvesSvg } from './curves.ts';
export { reportHtml } from './report-html.ts';
