import { Anchor, Bird, Fish, Moon, Star, Turtle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { PlayerIndex } from '../../game/melee/battle';
import './emblem.css';

/** Each player of a melee has a colour, and a shape for whoever cannot tell the colours apart. */
const EMBLEMS = [
  { Icon: Anchor, colour: '#ffb454' },
  { Icon: Fish, colour: '#6fe3f0' },
  { Icon: Turtle, colour: '#b5e853' },
  { Icon: Moon, colour: '#ff9ad0' },
  { Icon: Bird, colour: '#c9adff' },
  { Icon: Star, colour: '#fff6c2' },
] as const;

const emblemOf = (player: PlayerIndex) => EMBLEMS[player] ?? EMBLEMS[0];

export const colourOf = (player: PlayerIndex): string => emblemOf(player).colour;

/** The shape alone, which can also be drawn on the sea. */
export function EmblemIcon(props: { player: PlayerIndex } & ComponentProps<'svg'>): ReactNode {
  const { player, ...svg } = props;
  const { Icon } = emblemOf(player);
  return <Icon strokeWidth={2.2} {...svg} />;
}

export function Emblem({ player }: { player: PlayerIndex }): ReactNode {
  return (
    <span className="emblem" style={{ background: colourOf(player) }} aria-hidden>
      <EmblemIcon player={player} />
    </span>
  );
}
