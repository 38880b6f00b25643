import { useCallback, useEffect, useState } from 'react';
import type { Shot } from '../../game/shots';
import { FLIGHT_MS, SINKING_MS } from '../board/effects/timing';
import { useHandheld } from '../layout/use-handheld';

/**
 * How long a board stays large after a shot has landed on it. A player who is to fire is kept
 * waiting less. A reply that comes sooner lands on the small map, so the boards do not change
 * places at every turn of a quick opponent.
 */
const LINGER_MS = { toFire: 1000, toWatch: 1600 };

interface Action<Side> {
  /** The board that the next shot lands on, and the other one. */
  sides: readonly [action: Side, other: Side];
  next: keyof typeof LINGER_MS;
  latest: Shot | undefined;
}

function lingerAfter(latest: Shot | undefined, next: keyof typeof LINGER_MS): number {
  if (!latest) return 0;
  return latest.result === 'sunk' ? FLIGHT_MS + SINKING_MS : LINGER_MS[next];
}

/**
 * On a handheld screen, the board where the action is becomes large once the latest shot has been
 * seen. Only the other, a small map, gets a function here. It enlarges that board until the action
 * next moves.
 */
export function useSmallMap<Side extends string>({
  sides: [action, other],
  next,
  latest,
}: Action<Side>): (side: Side) => (() => void) | undefined {
  const isHandheld = useHandheld() !== undefined;
  const [{ large, followed }, setState] = useState({ large: action, followed: action });
  const small = large === action ? other : action;
  const linger = lingerAfter(latest, next);

  useEffect(() => {
    if (followed === action) return;
    const timer = setTimeout(setState, linger, { large: action, followed: action });
    return () => {
      clearTimeout(timer);
    };
  }, [followed, action, linger]);

  const enlarge = useCallback(() => {
    setState({ large: small, followed: action });
  }, [small, action]);
  return (side) => (isHandheld && side === small ? enlarge : undefined);
}
