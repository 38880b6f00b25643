import { RACE } from '../../game/race';
import type { Rules, RulesName } from '../../game/rules';
import { capitalised } from './format';

const TURNS: Readonly<Record<Rules['turn'], string>> = {
  'one-shot': 'One shot a turn.',
  'until-miss': 'A hit fires again.',
  'shot-per-ship': 'One shot for each of your ships afloat.',
};

export function rulesTitle(name: RulesName | typeof RACE): string {
  return name === RACE ? 'Race' : `${capitalised(name)} rules`;
}

export interface RulesInWords {
  readonly fleet: string;
  readonly touching: string;
  readonly turn: string;
}

export function rulesInWords({ ships, touching, turn }: Rules): RulesInWords {
  const lengths = ships.map(({ length }) => length).join(', ');
  return {
    fleet: `${String(ships.length)} ships, of ${lengths.replace(/, (?=\d$)/, ' and ')} cells.`,
    touching: touching ? 'Ships may touch.' : 'Ships may not touch, even at a corner.',
    turn: TURNS[turn],
  };
}
