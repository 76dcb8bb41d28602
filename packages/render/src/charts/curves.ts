import type { Curves } from '../report.ts';
import { printable } from '../text.ts';
import { COLORS, drawChart, INK, RULE } from './draw.ts';

const WIDTH = 1000;
const PLOT_HEIGHT = 340;
const LEGEND_LINE = 24;
const PALETTE = Object.values(COLORS);

const AXIS = {
  type: 'value',
  axisLabel: { color: INK },
  axisLine: { show: false },
  axisTick: { show: false },
  splitLine: { lineStyle: { color: RULE } },
};

export interface CurvesOptions {
  /** A colour, for a drawing that stands without a page. */
  background?: string;
  /** Gives every panel the same vertical axis. */
  sameScale?: boolean;
}

/** Panels side by side over one legend. */
export function curvesSvg(
  panels: readonly Curves[],
  { background, sameScale }: CurvesOptions = {},
): string {
  const all = panels.flatMap(({ series }, panel) => series.map((one) => ({ ...one, panel })));
  const groups = [...new Set(all.map(({ name, group }) => group ?? name))];
  const names = [...new Set(all.map(({ name }) => name))];
  const legendLines = Math.ceil((names.join('').length * 7 + names.length * 50) / (WIDTH - 120));
  const values = all.flatMap(({ points }) => points.map(([, value]) => value / 2));
  const range = {
    min: 2 * Math.floor(Math.min(...values)),
    interval: 2,
    max: 2 * Math.ceil(Math.max(...values)),
  };
  const share = WIDTH / panels.length;
  return drawChart(WIDTH, PLOT_HEIGHT + 96 + legendLines * LEGEND_LINE, {
    backgroundColor: background,
    title: panels.map(({ title }, panel) => ({
      text: printable(title),
      left: panel * share + 40,
      top: 4,
      textStyle: { color: INK, fontSize: 14 },
    })),
    legend: { top: PLOT_HEIGHT + 88, itemWidth: 30, itemGap: 12, textStyle: { color: INK } },
    grid: panels.map((_, panel) => ({
      left: panel * share + 44,
      top: 36,
      width: share - 72,
      height: PLOT_HEIGHT,
    })),
    xAxis: panels.map(({ xLabel }, gridIndex) => ({
      ...AXIS,
      gridIndex,
      name: printable(xLabel),
      nameLocation: 'middle',
      nameGap: 28,
      nameTextStyle: { color: INK },
    })),
    yAxis: panels.map((_, gridIndex) => ({
      ...AXIS,
      gridIndex,
      scale: true,
      ...(sameScale && range),
    })),
    series: all.map(({ name, group = name, points, dashed, panel }) => ({
      type: 'line',
      name: printable(name),
      data: points,
      xAxisIndex: panel,
      yAxisIndex: panel,
      color: PALETTE[groups.indexOf(group) % PALETTE.length],
      symbol: dashed ? 'emptyCircle' : 'circle',
      symbolSize: 6,
      lineStyle: { type: dashed ? 'dashed' : 'solid', width: dashed ? 1.5 : 2 },
    })),
  });
}
