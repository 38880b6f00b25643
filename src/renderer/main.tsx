// A guest's page does without this font, which would be a seventh of its first load.
import '@fontsource-variable/inter/wght.css';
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
