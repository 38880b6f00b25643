import { LogIn, Puzzle, RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RaceMenuView } from '../../../machine/api/race-view';
import type { Notice } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { Alert, ErrorBanner } from '../../ui/alert';
import { IntentButton } from '../../ui/intent-button';
import { MenuLayout } from '../../layout/menu-layout';
import { ProgressRow } from '../../layout/progress-row';
import { RoomForm } from '../../connect/room-form';
import { Tips, Tip } from '../../layout/tips';
import { toText, t } from '../../text/language';

export function RaceMenu({ menu, notice }: { menu: RaceMenuView; notice?: Notice }): ReactNode {
  const { opening } = menu;
  const { send } = useActions();
  const aboutServer = notice?.about === 'server';
  return (
    <MenuLayout
      title={t('race.title')}
      lead={t('race.lead')}
      aside={
        <>
          <RoomForm
            progress={opening ? t('race.opening') : undefined}
            onOpen={(request) => {
              send({ type: 'host-race', where: 'server', ...request });
            }}
          >
            {aboutServer && <ErrorBanner key={notice.id} text={toText(notice.text)} />}
          </RoomForm>
          <Tips title={t('race.tips')}>
            <Tip title={t('race.tip.alone.title')} text={t('race.tip.alone.text')} />
            <Tip title={t('race.tip.friends.title')} text={t('race.tip.friends.text')} />
            <Tip title={t('race.tip.server.title')} text={t('race.tip.server.text')} />
          </Tips>
        </>
      }
    >
      <div className="menu stack">
        <IntentButton
          intent={{ type: 'host-race', where: 'alone' }}
          className="primary"
          unavailable={opening}
        >
          <Puzzle /> {t('race.alone')}
        </IntentButton>
        <IntentButton intent={{ type: 'host-race', where: 'here' }} unavailable={opening}>
          <RadioTower /> {t('race.host')}
        </IntentButton>
        <IntentButton intent={{ type: 'open-join' }} unavailable={opening}>
          <LogIn /> {t('race.join')}
        </IntentButton>
      </div>
      {!aboutServer && <Alert notice={notice} />}
      <ProgressRow text={opening ? t('race.opening') : undefined} />
    </MenuLayout>
  );
}
