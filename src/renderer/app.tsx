import { useSyncExternalStore, type ReactNode } from 'react';
import type { View } from '../machine/view';
import { ActionsContext } from './actions';
import { Archive } from './archive';
import { Home } from './harbour/home';
import { Hosting } from './harbour/hosting';
import { Joining } from './harbour/joining';
import { Stopped } from './harbour/stopped';
import { ClosingDialog } from './match/leaving';
import { Match } from './match/match';
import { PreferencesContext } from './preferences';
import type { ViewStore } from './view-store';

function CurrentScreen({ view: { name, screen, notice } }: { view: View }): ReactNode {
  switch (screen.kind) {
    case 'home':
      return <Home name={name} home={screen} notice={notice} />;
    case 'hosting':
      return <Hosting hosting={screen} notice={notice} />;
    case 'joining':
      return <Joining joining={screen} notice={notice} />;
    case 'match':
      return <Match match={screen} notice={notice} />;
    case 'history':
    case 'review':
      return <Archive screen={screen} notice={notice} />;
  }
}

export function App({ store }: { store: ViewStore }): ReactNode {
  const view = useSyncExternalStore(store.subscribe, store.current);
  if (view === 'starting') return null;
  if (view === 'stopped') return <Stopped />;

  return (
    <ActionsContext value={store}>
      <PreferencesContext value={view.preferences}>
        <CurrentScreen view={view} />
        {view.closing && <ClosingDialog screen={view.screen} />}
      </PreferencesContext>
    </ActionsContext>
  );
}
