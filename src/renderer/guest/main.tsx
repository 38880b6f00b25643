import './no-eval';
// Before the screens, so that their own styles follow the common ones.
import { startPage } from '../app/start-page';
import type { ReactNode } from 'react';
import type { View } from '../../machine/api/view';
import { openGuestApplication } from '../../machine/guest/application';
import { readLink } from '../../machine/guest/link';
import { createNotifier } from '../alerts/notifier';
import { withAlerts } from '../alerts/with-alerts';
import { Guest } from '../screens/guest/guest';
import { Match } from '../screens/match/match';
import { Melee } from '../screens/melee/melee';
import { Race } from '../screens/race/race';
import { flashWindow, raiseWindow } from '../store/bridge';
import { withLanguage } from '../text/follow-language';
import { browserEnvironment, browserStorage, openSocket } from './browser';

function GuestScreens({ view: { name, screen, notice } }: { view: View }): ReactNode {
  switch (screen.kind) {
    case 'guest':
      return <Guest name={name} guest={screen} />;
    case 'match':
      return <Match match={screen} notice={notice} />;
    case 'race':
      return <Race race={screen} notice={notice} />;
    case 'melee':
      return <Melee name={name} melee={screen} notice={notice} />;
    default:
      return null;
  }
}

const { pathname, search } = location;
const guest = openGuestApplication({
  env: browserEnvironment,
  storage: browserStorage,
  openSocket,
  link: readLink(pathname, new URLSearchParams(search).get('k') ?? undefined),
});

addEventListener('storage', guest.storageChanged);
addEventListener('online', guest.wake);
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) guest.wake();
});

// A guest is asked for no permission. The title of a hidden tab still says when it is their turn.
const notifier = {
  ...createNotifier(raiseWindow, flashWindow),
  requestPermission: () => undefined,
};

startPage(() => withAlerts(withLanguage(guest), notifier), GuestScreens);
