import type { ReactNode } from 'react';
import { isolated } from '../../../locales/formatter';
import { MELEE } from '../../game/melee/battle';
import type { ListedGame } from '../../machine/api/view';
import { formatList } from '../text/format';
import { shownName, t } from '../text/language';
import { rulesTitle } from '../text/rules';
import './game-list.css';

export interface Joinable {
  connecting: boolean;
  onJoin: (invite: string) => void;
}

function termsOf({ offer, race, melee }: ListedGame): string {
  if (!offer) return t('joining.other-version');
  if (offer.rules === MELEE) {
    if (!melee) return t('listed-melee.title');
    return melee.playing ? t('listed-melee.playing') : t('listed-melee.waiting');
  }
  if (!race) return rulesTitle(offer.rules);
  const { round } = race;
  return round === 0 ? t('race.listed.waiting') : t('race.listed.begun', { round });
}

/** A name that is written right to left must not reorder those around it. */
const isolatedName = (name: string): string => isolated(shownName(name));

function namesOf(count: number, names: readonly string[]): { count: number; names: string } {
  const unnamed = count - names.length;
  const more = unnamed > 0 ? [t('race.listed.more', { count: unnamed })] : [];
  return { count, names: formatList([...names.map(isolatedName), ...more]) };
}

function playersIn({ race, melee }: ListedGame): string | undefined {
  if (race) return t('race.listed.racers', namesOf(race.racers, race.names));
  return melee && t('listed-melee.players', namesOf(melee.players, melee.names));
}

function Game({ game, connecting, onJoin }: Joinable & { game: ListedGame }): ReactNode {
  const { name, address, offer } = game;
  const players = playersIn(game);
  return (
    <button
      type="button"
      aria-disabled={connecting || !offer}
      onClick={() => {
        if (offer) onJoin(offer.invite);
      }}
    >
      <bdi className="truncated">{shownName(name)}</bdi>{' '}
      <span className="terms small">{termsOf(game)}</span>{' '}
      {players && <span className="players small">{players}</span>}{' '}
      <span dir="ltr" className="place small muted">
        {address}
      </span>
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
