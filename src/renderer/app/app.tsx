import { useSyncExternalStore, type ReactNode } from 'react';
import type { View } from '../../machine/api/view';
import { ActionsContext } from '../store/use-actions';
import { CurrentScreen } from './current-screen';
import { MenuLayout } from '../layout/menu-layout';
import { closingMatch } from '../screens/match/leave-prompt';
import { ClosingDialog } from '../play/leave-dialog';
import { PreferencesContext } from '../store/use-preferences';
import { closingRace } from '../screens/race/leave-prompt';
import { useAppearance } from '../settings/use-appearance';
import { Sheets } from '../settings/sheets';
import type { ViewStore } from '../store/view-store';
import { t } from '../text/language';

/** In browser mode the page can outlive the application behind it. */
function Stopped(): ReactNode {
  return (
    <MenuLayout title={t('app.stopped.title')} lead={t('app.stopped.lead')}>
      <p role="alert">{t('app.stopped.text')}</p>
    </MenuLayout>
  );
}

function Page({ store, view }: { store: ViewStore; view: View | 'stopped' }): ReactNode {
  useAppearance(view === 'stopped' ? undefined : view.preferences);
  if (view === 'stopped') return <Stopped />;

  return (
    <ActionsContext value={store}>
      <PreferencesContext value={view.preferences}>
        <Sheets view={view}>
          <CurrentScreen view={view} />
        </Sheets>
        {view.closing && (
          <ClosingDialog
            {...(view.screen.kind === 'race'
              ? closingRace(view.screen)
              : closingMatch(view.screen))}
          />
        )}
      </PreferencesContext>
    </ActionsContext>
  );
}

export function App({ store }: { store: ViewStore }): ReactNode {
  const view = useSyncExternalStore(store.subscribe, store.current);
  return view === 'starting' ? null : <Page store={store} view={view} />;
}
