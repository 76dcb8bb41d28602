import { GraphChart, HeatmapChart, LineChart } from 'echarts/charts';
import {
  GridComponent,
  LegendComponent,
  TitleComponent,
  VisualMapComponent,
} from 'echarts/components';
import { init, use, type EChartsCoreOption } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';

/** Text takes the page's colour, and the rest are mid-tones, so one drawing suits light and dark. */
export const INK = 'currentColor';
export const RULE = 'rgba(128, 136, 144, 0.25)';
export const COLORS = {
  blue: '#2f86c9',
  orange: '#e0802b',
  green: '#2e9e63',
  red: '#d9534f',
  purple: '#9a66c9',
  teal: '#22a7ad',
  pink: '#d96aa7',
  olive: '#a39a2a',
  brown: '#a5714f',
  grey: '#87909a',
};

export function drawChart(width: number, height: number, option: EChartsCoreOption): string {
  use([SVGRenderer, LineChart, HeatmapChart, GraphChart]);
  use([GridComponent, LegendComponent, TitleComponent, VisualMapComponent]);
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  try {
    chart.setOption({ animation: false, textStyle: { fontFamily: 'sans-serif' }, ...option });
    return chart.renderToSVGString();
  } finally {
    chart.dispose();
  }
}
