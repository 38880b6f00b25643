import '@fontsource-variable/inter/wght.css';
import '@fontsource/barlow-condensed/latin-600.css';
import './styles/theme.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/segments.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepFocus } from './access/focus';
import { withAlerts } from './alerts/alerts';
import { createAttention } from './alerts/attention';
import { App } from './app';
import { openBridge, raiseWindow } from './bridge';
import { saveFile, withDownloads } from './downloads';
import { withSounds } from './sound/sounds';
import { createSpeaker } from './sound/speaker';
import { createViewStore } from './view-store';

const FONTS = ['1em "Inter Variable"', '600 1em "Barlow Condensed"'];

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

const store = createViewStore((onStopped) => {
  const bridge = withDownloads(openBridge(onStopped), saveFile);
  return withSounds(withAlerts(bridge, createAttention(raiseWindow)), createSpeaker());
});

keepFocus(root);
// Drawn any sooner, the first screen would flash by in a system font, and be laid out twice.
void Promise.allSettled(FONTS.map((font) => document.fonts.load(font))).then(() => {
  createRoot(root).render(
    <StrictMode>
      <App store={store} />
    </StrictMode>,
  );
});
