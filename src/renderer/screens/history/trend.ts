/** Round figures either side of the means. Never so close that noise would look like a trend. */
export function trendRange(trend: readonly number[]): { low: number; high: number } {
  const low = Math.floor(Math.min(...trend) / 5) * 5;
  return { low, high: Math.max(low + 10, Math.ceil(Math.max(...trend) / 5) * 5) };
}

export function describeTrend(trend: readonly number[]): string {
  const [first = '', last = ''] = [trend.at(0), trend.at(-1)].map((mean) => mean?.toFixed(1));
  return `Shots to win went from ${first} in your earliest wins to ${last} in your latest.`;
}
