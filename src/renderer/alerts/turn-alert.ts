import type { Screen } from '../../machine/api/view';
import { canStillWin } from '../screens/race/standings';
import { t } from '../text/language';

type Reason = 'round' | 'guest' | 'turn' | 'late-ready' | 'late-shot' | 'melee' | 'late-melee';

/** The game has begun to wait for the player. */
export interface TurnAlert {
  /** The `alertKeyOf` every screen for which it holds. */
  readonly occasion: string;
  /** For the window's title. */
  readonly mark: string;

  readonly headline: string;
  readonly advice: string;
}

/** What the game waits for the player to do. It stays the same through a turn of many shots, until time is short. */
export function alertKeyOf(screen: Screen): string | undefined {
  if (screen.kind === 'race') {
    const isCalled = screen.referee !== 'alone' && canStillWin(screen);
    return isCalled ? `round ${String(screen.round)}` : undefined;
  }
  if (screen.kind === 'melee') {
    const { state, number, volleys, secondsToReady } = screen;
    if (secondsToReady !== undefined) return `late melee ${String(number)}`;
    return state === 'Aiming' ? `volley ${String(number)} ${String(volleys.length)}` : undefined;
  }
  if (screen.kind !== 'match') return undefined;
  const { state, number, shots, deadline } = screen;
  if (deadline) return `late ${deadline.reason} ${String(number)} ${String(shots.length)}`;
  if (state === 'Setup') return `setup ${String(number)}`;
  if (state !== 'Attacking' && state !== 'AttackWait') return undefined;
  const taken = shots.filter(({ by }) => by === 'opponent').length;
  return `turn ${String(number)} ${String(taken)}`;
}

/** A guest has arrived, a round starts, the player's turn has come, or their time runs out. Resuming is none. */
export function alertBetween(before: Screen, after: Screen): TurnAlert | undefined {
  const occasion = alertKeyOf(after);
  if (!occasion || occasion === alertKeyOf(before)) return undefined;
  const alert = (reason: Reason, headline: string): TurnAlert => ({
    occasion,
    mark: t(`notification.${reason}.mark`),
    headline,
    advice: t(`notification.${reason}.advice`),
  });

  if (before.kind === 'race' && after.kind === 'race') {
    return alert('round', t('notification.round.headline', { round: after.round }));
  }
  if (before.kind === 'melee' && after.kind === 'melee') {
    const reason = after.state === 'Aiming' ? 'melee' : 'late-melee';
    const volley = after.volleys.length + 1;
    return alert(reason, t(`notification.${reason}.headline`, { volley }));
  }
  if (after.kind !== 'match') return undefined;
  const opponent = after.opponent.name;
  if (after.deadline) {
    const reason = `late-${after.deadline.reason}` as const;
    return alert(reason, t(`notification.${reason}.headline`, { opponent }));
  }
  if (before.kind === 'hosting' && after.state === 'Setup') {
    return alert('guest', t('notification.guest.headline', { opponent }));
  }
  if (before.kind === 'match' && after.state === 'Attacking') {
    return alert('turn', t('notification.turn.headline', { opponent }));
  }
  return undefined;
}
