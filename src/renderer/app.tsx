import { useSyncExternalStore, type ReactNode } from 'react';
import type { View } from '../machine/api/view';
import { ActionsContext } from './actions';
import { CurrentScreen } from './current-screen';
import { Stopped } from './harbour/stopped';
import { closingMatch } from './match/parting';
import { ClosingDialog } from './play/leaving';
import { PreferencesContext } from './preferences';
import { CLOSING_RACE } from './race/parting';
import { useAppearance } from './settings/appearance';
import { Sheets } from './settings/sheets';
import type { ViewStore } from './view-store';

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
            {...(view.screen.kind === 'race' ? CLOSING_RACE : closingMatch(view.screen))}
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
