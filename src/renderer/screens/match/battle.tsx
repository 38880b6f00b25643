import { useMemo, type ReactNode } from 'react';
import type { Cell } from '../../../game/cell';
import type { MatchView } from '../../../machine/api/view';
import { BattleBoard } from '../../board/battle-board';
import type { Heat } from '../../board/heat';
import { useSmallMap } from '../../play/use-small-map';

interface BattleProps {
  match: MatchView;
  /** The coach's heat map. */
  heat: Heat | undefined;
  onFire: (cell: Cell) => void;
}

function lieBy(liar: 'me' | 'opponent', { ending, seat }: MatchView): Cell | undefined {
  const cheat = ending?.cheat;
  return (cheat?.by === seat) === (liar === 'me') ? cheat?.shot?.cell : undefined;
}

/** Both boards, from Ready to the end of the match. */
export function Battle({ match, heat, onFire }: BattleProps): ReactNode {
  const { rules, state, shots, fleet, aimed, ending } = match;
  const taken = useMemo(() => shots.filter(({ by }) => by === 'opponent'), [shots]);
  const fired = useMemo(() => shots.filter(({ by }) => by === 'me'), [shots]);
  const isOver = ending !== undefined;
  const isWatching = state === 'Waiting' || state === 'Start';
  const enlarger = useSmallMap({
    sides: isWatching ? ['own', 'enemy'] : ['enemy', 'own'],
    next: isWatching ? 'toWatch' : 'toFire',
    latest: shots.at(-1),
  });
  return (
    <>
      <BattleBoard
        whose="own"
        rules={rules}
        shots={taken}
        fleet={fleet}
        lie={lieBy('me', match)}
        isOver={isOver}
        mode={state === 'Waiting' ? 'watching' : undefined}
        onEnlarge={enlarger('own')}
      />
      <BattleBoard
        whose="enemy"
        rules={rules}
        shots={fired}
        fleet={ending?.enemyFleet}
        aimed={aimed}
        lie={lieBy('opponent', match)}
        isOver={isOver}
        mode={state === 'Attacking' ? 'aiming' : state === 'AttackWait' ? 'watching' : undefined}
        heat={heat}
        autoFocus
        onEnlarge={enlarger('enemy')}
        onChoose={state === 'Attacking' ? onFire : undefined}
      />
    </>
  );
}
