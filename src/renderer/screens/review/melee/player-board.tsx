import { useMemo, type ReactNode } from 'react';
import type { PlayerIndex } from '../../../../game/melee/battle';
import type { ReviewedPlayer } from '../../../../machine/api/history-view';
import { CellOutline } from '../../../board/crosshair';
import { Emblem } from '../../../play/emblem';
import { SmallBoard } from '../../../play/small-board';
import { shownName, t } from '../../../text/language';

interface PlayerBoardProps {
  player: ReviewedPlayer;
  index: PlayerIndex;
  step: number;
  /** What the player did in this volley, or how they ended. */
  caption: string;
  showFleet: boolean;
  /** It is the fleet of whoever is reading. */
  isYou: boolean;
}

/** One player's fleet just after a volley, with that volley's shots outlined. */
export function PlayerBoard(props: PlayerBoardProps): ReactNode {
  const { player, index, step, caption, showFleet, isYou } = props;
  const { name, me, fleet, shotsAfter } = player;
  const landed = shotsAfter[step + 1];
  const shots = useMemo(() => player.shots.slice(0, landed), [player.shots, landed]);
  return (
    <li>
      <p className="row">
        <Emblem player={index} />{' '}
        <bdi className="truncated">{isYou ? t('log.you') : shownName(name)}</bdi>
      </p>
      <SmallBoard whose={me ? 'own' : 'enemy'} shots={shots} fleet={showFleet ? fleet : undefined}>
        {shots.slice(shotsAfter[step]).map(({ cell }) => (
          <CellOutline key={cell} cell={cell} />
        ))}
      </SmallBoard>
      <p className="small muted truncated">{caption}</p>
    </li>
  );
}
