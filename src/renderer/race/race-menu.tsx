import { Puzzle, RadioTower } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RaceMenuView } from '../../machine/race-view';
import type { Notice } from '../../machine/view';
import { useActions } from '../actions';
import { Alert } from '../controls/alert';
import { IntentButton } from '../controls/intent-button';
import { Harbour } from '../harbour/harbour';
import { REACH, ReachChoice, type Reach } from '../harbour/reach-choice';
import { ServerField, useServerDraft } from '../harbour/server-field';
import { ServerPost } from '../harbour/server-post';
import { Tips } from '../harbour/tips';

const WAYS_TO_RACE = {
  Alone: 'A five-minute puzzle, which needs no network.',
  'With friends': 'Up to eight race. They choose Join a game, and enter your address.',
  'On a server': 'The server is the referee, so the race goes on if you leave.',
};

function ServerRace({ opening }: { opening: boolean }): ReactNode {
  const { send } = useActions();
  const [server, setServer] = useServerDraft(undefined);
  const [reach, setReach] = useState<Reach>('private');
  return (
    <ServerPost title="Through a server" inUse={false}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: 'host-race', where: 'server', server, listed: reach === 'listed' });
        }}
      >
        <ServerField value={server} onChange={setServer} readOnly={opening} />
        <ReachChoice value={reach} onChange={setReach} />
        <div className="row">
          <p className="small muted grow" aria-live="polite">
            {REACH[reach]}
          </p>
          <button aria-disabled={opening}>Open race</button>
        </div>
      </form>
    </ServerPost>
  );
}

export function RaceMenu({ menu, notice }: { menu: RaceMenuView; notice?: Notice }): ReactNode {
  const { opening } = menu;
  return (
    <Harbour
      title="Race"
      lead="One hidden fleet, and no turns. Be the first to sink it, before your misses run out."
      aside={
        <div className="lookout">
          <ServerRace opening={opening} />
          <Tips title="Ways to race" tips={WAYS_TO_RACE} />
        </div>
      }
    >
      <div className="menu stack">
        <IntentButton
          intent={{ type: 'host-race', where: 'alone' }}
          className="primary"
          unavailable={opening}
        >
          <Puzzle /> Race alone
        </IntentButton>
        <IntentButton intent={{ type: 'host-race', where: 'here' }} unavailable={opening}>
          <RadioTower /> Host a race
        </IntentButton>
      </div>
      <Alert notice={notice} />
      <div className="row">
        <p role="status" className="progress grow">
          {opening && 'Opening the race…'}
        </p>
        <IntentButton intent={{ type: 'cancel' }}>{opening ? 'Cancel' : 'Back'}</IntentButton>
      </div>
    </Harbour>
  );
}
