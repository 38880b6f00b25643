// A guest's page does without these fonts, to keep its first load small.
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/cairo/wght.css';
import '@fontsource/fira-sans-extra-condensed/cyrillic-600.css';
import './styles/fonts.css';
// Before the screens, so that their own styles follow the common ones.
import { startPage } from './app/start-page';
import { createNotifier } from './alerts/notifier';
import { withAlerts } from './alerts/with-alerts';
import { CurrentScreen } from './app/current-screen';
import { flashWindow, openBridge, raiseWindow } from './store/bridge';
import { saveFile, withDownloads } from './store/downloads';
import { withLanguage } from './text/follow-language';

startPage((onStopped) => {
  const bridge = withDownloads(withLanguage(openBridge(onStopped)), saveFile);
  return withAlerts(bridge, createNotifier(raiseWindow, flashWindow));
}, CurrentScreen);
