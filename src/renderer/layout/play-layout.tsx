import type { ReactNode } from 'react';
import type { MeleeState } from '../../machine/api/melee-view';
import type { RaceState } from '../../machine/api/race-view';
import type { TwoPlayersView } from '../../machine/api/two-players-view';
import type { MatchState } from '../../machine/api/view';
import './play-layout.css';

interface PlayLayoutProps {
  state: MatchState | RaceState | MeleeState | TwoPlayersView['state'];
  header: ReactNode;
  /** Two boards, or panels of their size. */
  boards: ReactNode;
  prompt: ReactNode;
  /** Whatever comes and goes does so here, at the side, where it cannot move the boards. */
  children: ReactNode;
}

/** The frame of every game. */
export function PlayLayout({
  state,
  header,
  boards,
  prompt,
  children,
}: PlayLayoutProps): ReactNode {
  return (
    <div className="play-layout" data-state={state}>
      {header}
      <main>
        <div className="boards">{boards}</div>
        {prompt}
      </main>
      <aside>{children}</aside>
    </div>
  );
}
