import type { Graph } from '../report.ts';
import { grouped, printable } from '../text.ts';
import { COLORS, drawChart } from './draw.ts';

const WIDTH = 820;
const HEIGHT = 500;
const NODE_SIZE = 84;

/** Thick green arrows are gains, red ones losses, and grey ones neither. */
export function graphSvg({ nodes, edges }: Graph): string {
  const data = nodes.map(({ name, good, before, after }, index) => {
    const angle = (2 * Math.PI * index) / nodes.length;
    return {
      x: (-Math.cos(angle) * WIDTH) / 2,
      y: (-Math.sin(angle) * HEIGHT) / 2,
      name: `${printable(name)}\n${grouped(before)}\n→ ${grouped(after)}`,
      itemStyle: { color: good ? '#23804f' : '#c2413d' },
    };
  });
  const links = edges.map(({ from, to, count }) => {
    const gain = Number(nodes[to].good) - Number(nodes[from].good);
    const color = [COLORS.red, COLORS.grey, COLORS.green][gain + 1];
    return {
      source: from,
      target: to,
      lineStyle: { color, width: gain > 0 ? 3.5 : 1.25, opacity: 1, curveness: 0.18 },
      label: { show: true, formatter: grouped(count), color, fontSize: 13, fontWeight: 'bold' },
    };
  });
  const inset = NODE_SIZE / 2 + 8;
  return drawChart(WIDTH, HEIGHT, {
    series: {
      type: 'graph',
      ...{ left: inset, right: inset, top: inset, bottom: inset },
      symbolSize: NODE_SIZE,
      edgeSymbol: ['none', 'arrow'],
      edgeSymbolSize: 11,
      preserveAspect: true,
      label: { show: true, color: 'white', lineHeight: 16 },
      data,
      links,
    },
  });
}
