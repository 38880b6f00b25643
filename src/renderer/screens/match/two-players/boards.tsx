import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { Cell } from '../../../../game/cell';
import { sentence } from '../../../../game/sentence';
import { SEATS, otherSeat, type Seat } from '../../../../game/turn';
import type { TwoPlayersView } from '../../../../machine/api/two-players-view';
import { BattleBoard } from '../../../board/battle-board';
import type { Heat } from '../../../board/heat';
import { useSmallMap } from '../../../play/use-small-map';
import { toElements } from '../../../text/language';
import { namesFor, watersFiredAtBy } from './seats';

interface BoardsProps {
  match: TwoPlayersView;
  /** The coach's heat map, for whoever is to fire. */
  heat: Heat | undefined;
  onFire: (cell: Cell) => void;
}

interface WatersProps extends BoardsProps {
  owner: Seat;
  onEnlarge: (() => void) | undefined;
}

function Waters({ owner, match, heat, onFire, onEnlarge }: WatersProps): ReactNode {
  const { rules, shots, names, turn, state } = match;
  const waters = useMemo(
    () => watersFiredAtBy(otherSeat(owner), { rules, shots }),
    [owner, rules, shots],
  );
  const isTarget = state === 'Attacking' && owner !== turn;
  const call = (
    <p className="fire-here display truncated">
      {toElements(sentence('two-players.fire-here', namesFor(match)))}
    </p>
  );
  return (
    <BattleBoard
      whose="enemy"
      owner={names[owner]}
      {...waters}
      fleet={state === 'Over' ? match.ending.fleets[owner] : undefined}
      lie={undefined}
      onEnlarge={onEnlarge}
      isOver={state === 'Over'}
      {...(isTarget && { mode: 'aiming', heat, gauge: call, autoFocus: true, onChoose: onFire })}
    />
  );
}

/** Each player's waters, as the other player knows them. Side by side, each keeps its place. */
export function Boards(props: BoardsProps): ReactNode {
  const { turn, shots } = props.match;
  const enlarger = useSmallMap({
    sides: [otherSeat(turn), turn],
    next: 'toFire',
    latest: shots.at(-1),
  });

  // The keyboard passes with the turn. In a layout effect, the input guard sees why it moved.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('.board')) return;
    const cursor = document.querySelector<HTMLElement>('.board[data-mode] [tabindex="0"]');
    cursor?.focus({ preventScroll: true });
  }, [turn]);

  return SEATS.map((owner) => (
    <Waters key={owner} owner={owner} onEnlarge={enlarger(owner)} {...props} />
  ));
}
