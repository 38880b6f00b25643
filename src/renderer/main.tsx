import '@fontsource-variable/inter/wght.css';
import '@fontsource/barlow-condensed/latin-600.css';
import './styles/theme.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/segmented-control.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepFocus } from './a11y/restore-focus';
import { withAlerts } from './alerts/with-alerts';
import { createNotifier } from './alerts/notifier';
import { App } from './app/app';
import { survivePageTranslation } from './app/page-translation';
import { guardInput } from './input/input-guard';
import { flashWindow, openBridge, raiseWindow } from './store/bridge';
import { saveFile, withDownloads } from './store/downloads';
import { withSounds } from './sound/with-sounds';
import { createAudioPlayer } from './sound/audio-player';
import { watchFrames } from './store/once-a-frame';
import { createViewStore } from './store/view-store';

const FONTS = ['1em "Inter Variable"', '600 1em "Barlow Condensed"'];

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

const store = createViewStore((onStopped) => {
  const bridge = withDownloads(openBridge(onStopped), saveFile);
  return withSounds(
    withAlerts(bridge, createNotifier(raiseWindow, flashWindow)),
    createAudioPlayer(),
  );
}, watchFrames());

guardInput();
keepFocus(root);
survivePageTranslation(root);
// Drawn any sooner, the first screen would flash by in a system font, and be laid out twice.
void Promise.allSettled(FONTS.map((font) => document.fonts.load(font))).then(() => {
  // A fault that the error boundary has caught is still a fault.
  createRoot(root, {
    onCaughtError: (error) => {
      reportError(error);
    },
  }).render(
    <StrictMode>
      <App store={store} />
    </StrictMode>,
  );
});
