import type { Screen } from '../../machine/api/view';
import { canStillWin } from '../screens/race/standings';

/** The game has begun to wait for the player. */
export interface TurnAlert {
  /** The `occasionOf` every screen for which it holds. */
  readonly occasion: string;
  /** For the window's title. */
  readonly mark: string;
  /** A name goes here and never in `advice`: some desktops read a notification's body as markup. */
  readonly headline: string;
  readonly advice: string;
}

/** What the game waits for the player to do. It stays the same through a turn of many shots. */
export function alertKeyOf(screen: Screen): string | undefined {
  if (screen.kind === 'race') {
    const isCalled = screen.referee !== 'alone' && canStillWin(screen);
    return isCalled ? `round ${String(screen.round)}` : undefined;
  }
  if (screen.kind !== 'match') return undefined;
  const { state, number, shots } = screen;
  if (state === 'Setup') return `setup ${String(number)}`;
  if (state !== 'Attacking' && state !== 'AttackWait') return undefined;
  const taken = shots.filter(({ by }) => by === 'opponent').length;
  return `turn ${String(number)} ${String(taken)}`;
}

/** A guest has arrived, a round starts, or the player's turn has come. Resuming is none. */
export function alertBetween(before: Screen, after: Screen): TurnAlert | undefined {
  const occasion = alertKeyOf(after);
  if (!occasion || occasion === alertKeyOf(before)) return undefined;
  if (before.kind === 'race' && after.kind === 'race') {
    const headline = `Round ${String(after.round)} of the race is starting`;
    return { occasion, mark: 'Round starting', headline, advice: 'Sink the fleet first.' };
  }
  if (after.kind !== 'match') return undefined;
  const { name } = after.opponent;
  if (before.kind === 'hosting' && after.state === 'Setup') {
    const headline = `${name} has joined your game`;
    return { occasion, mark: 'Guest arrived', headline, advice: 'Place your fleet.' };
  }
  if (before.kind === 'match' && after.state === 'Attacking') {
    const headline = `Your turn against ${name}`;
    return { occasion, mark: 'Your turn', headline, advice: 'Choose a cell to fire at.' };
  }
  return undefined;
}
