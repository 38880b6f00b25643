import { Puzzle, RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { inEnglish } from '../../../../locales/english';
import type { RaceMenuView } from '../../../machine/api/race-view';
import type { Notice } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { Alert, ErrorBanner } from '../../ui/alert';
import { IntentButton } from '../../ui/intent-button';
import { MenuLayout } from '../../layout/menu-layout';
import { ProgressRow } from '../../layout/progress-row';
import { RoomForm } from '../../connect/room-form';
import { Tips } from '../../layout/tips';

const WAYS_TO_RACE = {
  Alone: 'A five-minute puzzle, which needs no network.',
  'With friends': 'Up to eight race. They choose Join a game, and enter your address.',
  'On a server': 'The server is the referee, so the race goes on if you leave.',
};

export function RaceMenu({ menu, notice }: { menu: RaceMenuView; notice?: Notice }): ReactNode {
  const { opening } = menu;
  const { send } = useActions();
  const aboutServer = notice?.about === 'server';
  return (
    <MenuLayout
      title="Race"
      lead="One hidden fleet, and no turns. Be the first to sink it, before your misses run out."
      aside={
        <>
          <RoomForm
            progress={opening ? 'Opening the race…' : undefined}
            onOpen={(request) => {
              send({ type: 'host-race', where: 'server', ...request });
            }}
          >
            {aboutServer && <ErrorBanner key={notice.id} text={inEnglish(notice.text)} />}
          </RoomForm>
          <Tips title="Ways to race" tips={WAYS_TO_RACE} />
        </>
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
      {!aboutServer && <Alert notice={notice} />}
      <ProgressRow text={opening ? 'Opening the race…' : undefined} />
    </MenuLayout>
  );
}
