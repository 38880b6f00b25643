import { useSyncExternalStore, type ReactNode } from 'react';
import type { View } from '../machine/view';
import { ActionsContext } from './actions';
import { Archive } from './archive';
import { Home } from './harbour/home';
import { Hosting } from './harbour/hosting';
import { Joining } from './harbour/joining';
import { Stopped } from './harbour/stopped';
import { Match } from './match/match';
import { closingMatch } from './match/parting';
import { ClosingDialog } from './play/leaving';
import { PreferencesContext } from './preferences';
import { CLOSING_RACE } from './race/parting';
import { Race } from './race/race';
import { RaceMenu } from './race/race-menu';
import { useAppearance } from './settings/appearance';
import { Sheets } from './settings/sheets';
import type { ViewStore } from './view-store';

function CurrentScreen({ view: { name, screen, notice } }: { view: View }): ReactNode {
  switch (screen.kind) {
    case 'home':
      return <Home name={name} home={screen} notice={notice} />;
    case 'hosting':
      return <Hosting name={name} hosting={screen} notice={notice} />;
    case 'joining':
      return <Joining joining={screen} notice={notice} />;
    case 'match':
      return <Match match={screen} notice={notice} />;
    case 'race-menu':
      return <RaceMenu menu={screen} notice={notice} />;
    case 'race':
      return <Race race={screen} notice={notice} />;
    case 'history':
    case 'review':
      return <Archive screen={screen} notice={notice} />;
  }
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
