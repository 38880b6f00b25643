import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Emblem } from '../../play/emblem';
import { shownName, t } from '../../text/language';
import { nameOf, placeOf, type Players } from './players';
import './podium.css';

const PLACES = 3;

/** The first three places. Players who tie stand equally high. */
export function Podium({ players }: { players: Players }): ReactNode {
  const placed = players
    .map((player, index) => ({ player, index, place: placeOf(player, players) ?? Infinity }))
    .filter(({ place }) => place <= PLACES)
    .sort((a, b) => a.place - b.place);
  return (
    <ol className="podium" aria-label={t('melee.podium')}>
      {placed.map(({ player, index, place }) => (
        <li key={player.id} data-place={place}>
          {place === 1 && <Crown className="podium-crown" />}
          <Emblem player={index} />
          <p className="podium-step">
            <span className="display">{t('melee.place', { place })}</span>{' '}
            <bdi className="truncated" title={shownName(player.name)}>
              {nameOf(player)}
            </bdi>{' '}
            <span className="truncated">{t('melee.points', { points: player.points })}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}
