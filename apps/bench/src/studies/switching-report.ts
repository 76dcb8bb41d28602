export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean over seeds, with the standard deviation if there are several. A dash is no run. */
export function spread(values: readonly number[]): string {
  if (values.length < 2) return values.at(0)?.toFixed(2) ?? '–';
  const centre = mean(values);
  const variance = mean(values.map((value) => (value - centre) ** 2));
  const deviation = Math.sqrt((variance * values.length) / (values.length - 1));
  return `${centre.toFixed(2)} ± ${deviation.toFixed(2)}`;
}
