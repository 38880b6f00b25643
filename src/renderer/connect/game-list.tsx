import type { ReactNode } from 'react';
import type { ListedGame } from '../../machine/api/view';
import { t } from '../text/language';
import { rulesTitle } from '../text/rules';
import './game-list.css';

export interface Joinable {
  connecting: boolean;
  onJoin: (invite: string) => void;
}

function Game({ game, connecting, onJoin }: Joinable & { game: ListedGame }): ReactNode {
  const { name, address, offer } = game;
  return (
    <button
      type="button"
      aria-disabled={connecting || !offer}
      onClick={() => {
        if (offer) onJoin(offer.invite);
      }}
    >
      <bdi className="truncated">{name}</bdi>{' '}
      <span className="terms small">
        {offer ? rulesTitle(offer.rules) : t('joining.other-version')}
      </span>{' '}
      <span className="place small muted">{address}</span>
    </button>
  );
}

/** Games with a free seat, each joined with one click. */
export function GameList({
  games,
  ...joinable
}: Joinable & { games: readonly ListedGame[] }): ReactNode {
  if (games.length === 0) return null;
  return (
    <ul className="game-list">
      {games.map((game) => (
        <li key={game.id}>
          <Game game={game} {...joinable} />
        </li>
      ))}
    </ul>
  );
}
