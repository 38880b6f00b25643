import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';

const TICKS_PER_SECOND = 100;

/** Empty for a process that has just ended. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${String(pid)}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function status(pid: number): { parent: number; ticks: number } {
  // The fields follow the program's name, which may itself hold spaces.
  const fields = read(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
  return { parent: fields[1] ?? 0, ticks: (fields[11] ?? 0) + (fields[12] ?? 0) };
}

function sumOverTree(root: number, measure: (pid: number) => number): number {
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const parents = new Map(pids.map((pid) => [pid, status(pid).parent]));
  const sum = (pid: number): number =>
    pids
      .filter((child) => parents.get(child) === pid)
      .reduce((total, child) => total + sum(child), measure(pid));
  return sum(root);
}

/** The proportional set size of a process and its descendants: shared pages count once. */
export function mebibytes(root: number): number {
  const kibibytes = (pid: number): number =>
    Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0);
  return sumOverTree(root, kibibytes) / 1024;
}

/** The share of one core, in percent, that a process and its descendants use from now on. */
export async function cpuPercent(root: number, seconds: number): Promise<number> {
  const ticks = (): number => sumOverTree(root, (pid) => status(pid).ticks);
  const before = ticks();
  await delay(seconds * 1000);
  return (100 * (ticks() - before)) / TICKS_PER_SECOND / seconds;
}
