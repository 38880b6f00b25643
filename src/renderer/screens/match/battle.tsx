import type { ReactNode } from 'react';
import type { Cell } from '../../../game/cell';
import { clearWater } from '../../../game/clear-water';
import type { Ship } from '../../../game/ship';
import { sunkShips } from '../../../game/shots';
import type { MatchView } from '../../../machine/api/view';
import { Board } from '../../board/board';
import { EnemyBoard } from '../../board/enemy-board';
import { cellDisplays } from '../../board/cell-display';
import type { Heat } from '../../board/heat';
import { PlacedShip } from '../../board/placed-ship';
import { CheatMarker } from '../../board/crosshair';
import { BoardPanel } from '../../board/board-panel';
import { t } from '../../text/language';

interface BattleProps {
  match: MatchView;
  /** The coach's heat map. */
  heat: Heat | undefined;
  onFire: (cell: Cell) => void;
}

const isAmong = (ships: readonly Ship[], { index }: Ship): boolean =>
  ships.some((ship) => ship.index === index);

function lieBy(liar: 'me' | 'opponent', { ending, seat }: MatchView): Cell | undefined {
  const cheat = ending?.cheat;
  return (cheat?.by === seat) === (liar === 'me') ? cheat?.shot?.cell : undefined;
}

function OwnFleet({ match }: { match: MatchView }): ReactNode {
  const { fleet = [], rules, state } = match;
  const shots = match.shots.filter(({ by }) => by === 'opponent');
  const sunk = sunkShips(shots);
  const lie = lieBy('me', match);

  return (
    <BoardPanel
      title={t('board.title.own')}
      shipsLabel={t('board.ships.own')}
      ships={rules.ships}
      sunk={sunk}
    >
      <Board
        label={t('board.title.own')}
        cells={cellDisplays(shots, fleet, 'water', clearWater({ rules, shots }))}
        mode={state === 'Waiting' ? 'watching' : undefined}
        last={shots.at(-1)?.cell}
      >
        {fleet.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look={isAmong(sunk, ship) ? 'sunk' : 'afloat'} />
        ))}
        {lie !== undefined && <CheatMarker cell={lie} />}
      </Board>
    </BoardPanel>
  );
}

/** Both boards, from Ready to the end of the match. */
export function Battle({ match, heat, onFire }: BattleProps): ReactNode {
  const { rules, state, aimed, ending } = match;
  return (
    <>
      <OwnFleet match={match} />
      <EnemyBoard
        rules={rules}
        shots={match.shots.filter(({ by }) => by === 'me')}
        revealed={ending?.enemyFleet}
        aimed={aimed}
        lie={lieBy('opponent', match)}
        mode={state === 'Attacking' ? 'aiming' : state === 'AttackWait' ? 'watching' : undefined}
        heat={heat}
        autoFocus
        onChoose={state === 'Attacking' ? onFire : undefined}
      />
    </>
  );
}
