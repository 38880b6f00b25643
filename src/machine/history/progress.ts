import { checkFleet } from '../../game/fleet';
import { firingMap, hidingMap } from '../../game/habits';
import { skillCostOf } from '../../game/review/skill';
import { RULES } from '../../game/rules';
import type { Shot } from '../../game/shots';
import { answersTo, shotOf } from '../../game/transcript';
import type { HabitsView, SkillPoint } from '../api/history-view';
import type { ValidMatch } from './match-record';

const ownShots = ({ transcript, seat }: ValidMatch): Shot[] =>
  answersTo(transcript, seat).map((answer) => shotOf(transcript.rules, answer));

export function skillPointOf(match: ValidMatch): SkillPoint {
  const shotsLost = skillCostOf(match.transcript.rules, ownShots(match));
  return { endedAt: match.endedAt, shotsLost };
}

/** Only fleets of the same ships share a map, and those are the ships of the latest match. */
export function habitsOf(newestFirst: readonly ValidMatch[]): HabitsView {
  const rules = newestFirst[0]?.transcript.rules ?? RULES.classic;
  const fleets = newestFirst.flatMap(({ transcript, seat }) => {
    const { reveal } = transcript[seat];
    const fleet = reveal && checkFleet(rules, reveal.ships);
    return fleet?.ok ? [fleet.value] : [];
  });
  const unaided = newestFirst.filter(({ coached }) => !coached);
  return { hiding: hidingMap(rules, fleets), firing: firingMap(unaided.map(ownShots)) };
}
