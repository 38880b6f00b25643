import type { ReactNode } from 'react';
import type { Cell } from '../../game/cell';
import { clearWater } from '../../game/clear-water';
import type { Ship } from '../../game/ship';
import { sunkShips } from '../../game/waters';
import type { MatchView } from '../../machine/view';
import { useActions } from '../actions';
import { Board } from '../board/board';
import { facesOf } from '../board/faces';
import type { Heat } from '../board/heat';
import { PlacedShip } from '../board/placed-ship';
import { LieFlag, Sight, SightFrame } from '../board/sights';
import { Station } from '../board/station';
import { whyNotFire } from './aiming';

interface BattleProps {
  match: MatchView;
  /** The coach's heat map. */
  heat: Heat | undefined;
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
    <Station title="Your fleet" ships={rules.ships} sunk={sunk}>
      <Board
        label="Your fleet"
        faces={facesOf(shots, fleet, 'water', clearWater({ rules, shots }))}
        mode={state === 'Waiting' ? 'watching' : undefined}
        last={shots.at(-1)?.cell}
      >
        {fleet.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look={isAmong(sunk, ship) ? 'sunk' : 'afloat'} />
        ))}
        {lie !== undefined && <LieFlag cell={lie} />}
      </Board>
    </Station>
  );
}

function EnemyWaters({ match, heat }: BattleProps): ReactNode {
  const { send, refuse } = useActions();
  const { rules, state, aimed, ending } = match;
  const shots = match.shots.filter(({ by }) => by === 'me');
  const sunk = sunkShips(shots);
  const survivors = ending?.enemyFleet?.filter((ship) => !isAmong(sunk, ship)) ?? [];
  const lie = lieBy('opponent', match);

  function fire(cell: Cell): void {
    if (state !== 'Attacking') return;
    const reason = whyNotFire(match, cell);
    if (reason === undefined) send({ type: 'fire', cell });
    else refuse(reason);
  }

  return (
    <Station title="Enemy waters" ships={rules.ships} sunk={sunk}>
      <Board
        label="Enemy waters"
        faces={facesOf(shots, [...survivors, ...sunk], 'unexplored', clearWater({ rules, shots }))}
        mode={state === 'Attacking' ? 'aiming' : state === 'AttackWait' ? 'watching' : undefined}
        last={shots.at(-1)?.cell}
        heat={heat}
        autoFocus
        onChoose={fire}
      >
        {survivors.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="revealed" />
        ))}
        {sunk.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="sunk" />
        ))}
        {aimed !== undefined && (heat ? <SightFrame cell={aimed} /> : <Sight cell={aimed} />)}
        {lie !== undefined && <LieFlag cell={lie} />}
      </Board>
    </Station>
  );
}

/** Both boards, from Ready to the end of the match. */
export function Battle({ match, heat }: BattleProps): ReactNode {
  return (
    <>
      <OwnFleet match={match} />
      <EnemyWaters match={match} heat={heat} />
    </>
  );
}
