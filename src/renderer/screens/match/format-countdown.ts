/** Minutes and seconds, as in 4:05. */
export function formatCountdown(secondsLeft: number): string {
  const seconds = Math.ceil(secondsLeft);
  return `${String(Math.floor(seconds / 60))}:${String(seconds % 60).padStart(2, '0')}`;
}
