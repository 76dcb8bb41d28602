import type { HeatMap } from '../report.ts';
import { printable, shorten } from '../text.ts';
import { drawChart, INK, RULE } from './draw.ts';

const CELL_WIDTH = 42;
const CELL_HEIGHT = 26;
const LABEL_LENGTH = 44;

/** Errors are shaded by their count. The diagonal stays grey, or it would outshine them all. */
export function heatMapSvg({ labels, counts }: HeatMap): string {
  const names = labels.map((label) => printable(shorten(label, LABEL_LENGTH)));
  const margin = Math.max(...names.map(({ length }) => length)) * 7.5 + 36;
  const cells = counts.flatMap((row, y) => row.map((count, x) => ({ x, y, count })));
  const worst = Math.max(1, ...cells.map(({ x, y, count }) => (x === y ? 0 : count)));
  const [width, height] = [names.length * CELL_WIDTH, names.length * CELL_HEIGHT];
  const axis = {
    type: 'category',
    data: names,
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { show: true, lineStyle: { color: RULE } },
    nameLocation: 'middle',
    nameTextStyle: { color: INK, fontWeight: 'bold' },
  };
  const axisLabel = { color: INK, interval: 0, fontSize: 11 };
  return drawChart(Math.max(480, margin + width + 16), margin + height + 8, {
    grid: { left: margin, top: margin, width, height },
    xAxis: {
      ...axis,
      name: 'predicted',
      position: 'top',
      nameGap: margin - 18,
      axisLabel: { ...axisLabel, rotate: 90 },
    },
    yAxis: { ...axis, name: 'gold', inverse: true, nameGap: margin - 18, axisLabel },
    visualMap: {
      show: false,
      dimension: 2,
      min: 0,
      max: Math.sqrt(worst),
      inRange: { color: ['rgba(224, 96, 64, 0.05)', 'rgba(224, 96, 64, 0.8)'] },
    },
    series: {
      type: 'heatmap',
      data: cells
        .filter(({ count }) => count > 0)
        .map(({ x, y, count }) => ({
          value: [x, y, Math.sqrt(count)],
          label: { show: true, formatter: String(count), color: INK, fontSize: 10 },
          ...(x === y && { visualMap: false, itemStyle: { color: RULE } }),
        })),
    },
  });
}
