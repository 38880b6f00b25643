import { useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import type { Intent } from '../../machine/api/intent';
import type { Screen, View } from '../../machine/api/view';
import { ActionsContext } from '../store/use-actions';
import { LanguageContext } from '../text/use-language';
import { ErrorBoundary } from './error-boundary';
import { MenuLayout } from '../layout/menu-layout';
import { closingMatch } from '../screens/match/leave-prompt';
import { closingTwoPlayers } from '../screens/match/two-players/leave-prompt';
import { closingMelee } from '../screens/melee/leave-prompt';
import { ClosingDialog, type LeavePrompt } from '../play/leave-dialog';
import { PreferencesContext } from '../store/use-preferences';
import { WebGuestContext } from '../store/use-web-guest';
import { closingRace } from '../screens/race/leave-prompt';
import { useAppearance } from '../settings/use-appearance';
import { Sheets } from '../settings/sheets';
import type { ViewStore } from '../store/view-store';
import { currentLocale, onLanguageChange, t } from '../text/language';

/** For each screen, the way towards Home that gives up nothing which could be kept. */
const WAYS_OUT: Record<Screen['kind'], Intent | undefined> = {
  home: undefined,
  guest: undefined,
  hosting: { type: 'cancel' },
  joining: { type: 'cancel' },
  match: { type: 'pause' },
  'two-players-menu': { type: 'cancel' },
  'two-players': { type: 'pause' },
  'race-menu': { type: 'cancel' },
  race: { type: 'pause' },
  melee: { type: 'pause' },
  history: { type: 'back' },
  review: { type: 'back' },
};

function closingPromptOf(screen: Screen): LeavePrompt {
  if (screen.kind === 'two-players') return closingTwoPlayers();
  if (screen.kind === 'melee') return closingMelee(screen);
  return screen.kind === 'race' ? closingRace(screen) : closingMatch(screen);
}

/** In browser mode the page can outlive the application behind it. */
function Stopped(): ReactNode {
  return (
    <MenuLayout title={t('app.stopped.title')} lead={t('app.stopped.lead')}>
      <p role="alert">{t('app.stopped.text')}</p>
    </MenuLayout>
  );
}

interface AppProps {
  store: ViewStore;
  /** Draws a View's screen. A guest's page has fewer screens than the app. */
  Screens: ComponentType<{ view: View }>;
}

interface PageProps extends AppProps {
  view: View | 'stopped';
}

function Page({ store, Screens, view }: PageProps): ReactNode {
  const { tag } = useSyncExternalStore(onLanguageChange, currentLocale);
  if (view === 'stopped') return <Stopped />;

  return (
    <ActionsContext value={store}>
      <PreferencesContext value={view.preferences}>
        <WebGuestContext value={view.webGuest ?? false}>
          <LanguageContext value={tag}>
            <Sheets view={view}>
              <Screens view={view} />
            </Sheets>
          </LanguageContext>
        </WebGuestContext>
        {view.closing && <ClosingDialog {...closingPromptOf(view.screen)} />}
      </PreferencesContext>
    </ActionsContext>
  );
}

function wayOutOf(view: View | 'stopped'): Intent | undefined {
  if (view === 'stopped') return undefined;
  // A window that is closing waits for an answer to a question that could not be drawn either.
  return view.closing ? { type: 'close', choice: 'keep' } : WAYS_OUT[view.screen.kind];
}

function GuardedPage(props: PageProps): ReactNode {
  const { store, view } = props;
  useAppearance(view === 'stopped' ? undefined : view.preferences);
  return (
    <ErrorBoundary
      screen={view === 'stopped' ? view : view.screen.kind}
      wayOut={wayOutOf(view)}
      send={store.send}
    >
      <Page {...props} />
    </ErrorBoundary>
  );
}

export function App({ store, Screens }: AppProps): ReactNode {
  const view = useSyncExternalStore(store.subscribe, store.current);
  return view === 'starting' ? null : <GuardedPage store={store} Screens={Screens} view={view} />;
}
