import { useState, type ReactNode } from 'react';
import type { RaceView } from '../../machine/race-view';
import { Sheet } from '../controls/dialog';
import { Directions } from '../harbour/directions';
import { LinkPill } from '../match/match-header';
import { Toolbar } from '../settings/toolbar';
import { LeaveButton } from './leaving';
import { RuleList } from './lobby';

function SheetButton({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const toggle = (): void => {
    setOpen(!open);
  };
  return (
    <>
      <button type="button" className="compact quiet" aria-haspopup="dialog" onClick={toggle}>
        {title}
      </button>
      {open && (
        <Sheet title={title} onClose={toggle}>
          {children}
        </Sheet>
      )}
    </>
  );
}

/** What the lobby showed stays within reach once it has gone. */
export function RaceHeader({ race }: { race: RaceView }): ReactNode {
  const { state, referee, round, link, invitation } = race;
  return (
    <header className="match-header">
      <h1>Battleship</h1>
      <p className="match-terms muted truncated">
        {referee === 'alone' ? 'Race alone' : 'Race'}
        {round > 0 && ` · round ${String(round)}`}
      </p>
      {(referee === 'player' || referee === 'server') && <LinkPill link={link} />}
      <div className="row">
        {state !== 'Lobby' && (
          <SheetButton title="Rules">
            <RuleList race={race} />
          </SheetButton>
        )}
        {round > 0 && invitation && link.status !== 'closed' && (
          <SheetButton title="Invite">
            <Directions invitation={invitation} />
          </SheetButton>
        )}
        <LeaveButton race={race} />
      </div>
      <Toolbar />
    </header>
  );
}
