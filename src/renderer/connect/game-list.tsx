import type { ReactNode } from 'react';
import type { ListedGame } from '../../machine/api/view';
import { formatList } from '../text/format';
import { t } from '../text/language';
import { rulesTitle } from '../text/rules';
import './game-list.css';

export interface Joinable {
  connecting: boolean;
  onJoin: (invite: string) => void;
}

function termsOf({ offer, race }: ListedGame): string {
  if (!offer) return t('joining.other-version');
  if (!race) return rulesTitle(offer.rules);
  const { round } = race;
  return round === 0 ? t('race.listed.waiting') : t('race.listed.begun', { round });
}

/** A name that is written right to left must not reorder those around it. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

function racersIn({ racers: count, names }: NonNullable<ListedGame['race']>): string {
  const unnamed = count - names.length;
  const more = unnamed > 0 ? [t('race.listed.more', { count: unnamed })] : [];
  return t('race.listed.racers', { count, names: formatList([...names.map(isolated), ...more]) });
}

function Game({ game, connecting, onJoin }: Joinable & { game: ListedGame }): ReactNode {
  const { name, address, offer, race } = game;
  return (
    <button
      type="button"
      aria-disabled={connecting || !offer}
      onClick={() => {
        if (offer) onJoin(offer.invite);
      }}
    >
      <bdi className="truncated">{name}</bdi> <span className="terms small">{termsOf(game)}</span>{' '}
      {race && <span className="racers small">{racersIn(race)}</span>}{' '}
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
