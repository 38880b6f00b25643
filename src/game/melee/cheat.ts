import { describeCheat, type Cheat } from '../cheat';
import { sentence, type Sentence } from '../sentence';

/** What can be proven in a melee, besides the lies about a fleet that a match's audit finds. */
export const MELEE_CHEATS = [
  'false-pick',
  'copied-pick',
  'copied-fleet',
  'two-messages',
  'wrong-move',
] as const;

interface MeleeOnlyCheat {
  readonly kind: (typeof MELEE_CHEATS)[number];
  readonly shot?: undefined;
}

export type MeleeCheat = Cheat | MeleeOnlyCheat;

const isMeleeOnly = (cheat: MeleeCheat): cheat is MeleeOnlyCheat =>
  MELEE_CHEATS.some((kind) => kind === cheat.kind);

export function describeMeleeCheat(cheat: MeleeCheat): Sentence {
  return isMeleeOnly(cheat) ? sentence(`cheat.melee.${cheat.kind}`) : describeCheat(cheat);
}
