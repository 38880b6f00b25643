import { parseCell } from '../../src/game/cell';
import { parseFleet, parseLayout } from '../../src/game/fleet';
import type { Result } from '../../src/game/result';
import { RULES } from '../../src/game/rules';
import type { Ship } from '../../src/game/ship';
import { answerShot, type Shot } from '../../src/game/shots';
import { english } from './english';

export function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(english(result));
  return result.value;
}

export const ROWS = 'A1h B1h C1h D1h E1h';

export const cell = (text: string) => valueOf(parseCell(text));
export const cells = (text: string) => text.split(' ').filter(Boolean).map(cell);
export const layout = (text: string) => valueOf(parseLayout(text));
export const fleet = (text: string, rules = RULES.classic) => valueOf(parseFleet(rules, text));

export function shotsAt(ships: readonly Ship[], targets: readonly number[]) {
  const shots: Shot[] = [];
  for (const target of targets) shots.push(answerShot(ships, shots, target));
  return shots;
}
