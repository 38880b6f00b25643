import { Check, Ellipsis, Unplug } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Cell } from '../../../game/cell';
import type { PlayerIndex } from '../../../game/melee/battle';
import type { MeleePlayerView, MeleeView } from '../../../machine/api/melee-view';
import { CellOutline, Crosshair } from '../../board/crosshair';
import { Emblem } from '../../play/emblem';
import { SmallBoard } from '../../play/small-board';
import { formatSigned } from '../../text/format';
import { t } from '../../text/language';
import { nameOf, ownFirst, shipsAfloat, statusOf, type Status } from './players';
import './fleet-tiles.css';

const ICONS: Partial<Record<Status, ReactNode>> = {
  picking: <Ellipsis />,
  picked: <Check />,
  away: <Unplug />,
};

interface FleetTilesProps {
  melee: MeleeView;
  /** The cell that the player aims at, or has picked. */
  aim: Cell | undefined;
  enlarged: PlayerIndex | undefined;
  onEnlarge: (player: PlayerIndex | undefined) => void;
}

interface TileProps extends FleetTilesProps {
  player: MeleePlayerView;
  index: PlayerIndex;
  /** The digit that enlarges it. */
  digit: number;
}

function Tile(props: TileProps): ReactNode {
  const { melee, aim, enlarged, onEnlarge, player, index, digit } = props;
  const { me, name, shots, afloat, points, bonus } = player;
  const status = statusOf(player, melee);
  const words =
    bonus > 0 ? t('melee.status.bonus', { bonus }) : status && t(`melee.status.${status}`);
  const title = t(`melee.enlarge.${me ? 'own' : 'named'}`, {
    player: name,
    afloat: shipsAfloat(player),
  });
  const scored = melee.volleys.at(-1)?.find((pick) => pick.player === index)?.points ?? 0;
  const isOpen = !shots.some(({ cell }) => cell === aim);
  return (
    <button
      type="button"
      className="fleet-tile"
      aria-label={words ? t('headed', { heading: title, text: words }) : title}
      aria-pressed={enlarged === index}
      aria-keyshortcuts={String(digit)}
      title={t('melee.enlarge.hint', { key: digit })}
      data-me={me}
      data-afloat={afloat}
      data-status={status}
      onClick={() => {
        onEnlarge(enlarged === index ? undefined : index);
      }}
    >
      <span className="fleet-tile-name row">
        <Emblem player={index} />
        <bdi className="truncated">{nameOf(player)}</bdi>
        <span className="fleet-tile-status">{status && ICONS[status]}</span>
        <strong className="display">{points}</strong>
      </span>
      <SmallBoard
        whose={me ? 'own' : 'enemy'}
        shots={shots}
        fleet={me ? melee.fleet : player.fleet}
      >
        {aim !== undefined && afloat && !me && (
          <>
            <Crosshair cell={aim} open={false} />
            {isOpen && <CellOutline cell={aim} />}
          </>
        )}
      </SmallBoard>
      {(!afloat || bonus > 0) && <span className="fleet-tile-stamp display">{words}</span>}
      {scored > 0 && (
        <span key={melee.volleys.length} className="fleet-tile-score display">
          {formatSigned(scored)}
        </span>
      )}
    </button>
  );
}

/** A small live board for each player. */
export function FleetTiles(props: FleetTilesProps): ReactNode {
  const { players } = props.melee;
  return (
    <div
      role="group"
      aria-label={t('melee.boards')}
      className="fleet-tiles"
      style={{ '--count': players.length } as CSSProperties}
      data-rows={players.length > 4 ? 3 : 2}
    >
      {ownFirst(players).map(([index, player], order) => (
        <Tile key={player.id} {...props} player={player} index={index} digit={order + 1} />
      ))}
    </div>
  );
}
