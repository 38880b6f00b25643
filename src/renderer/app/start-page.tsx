import '@fontsource/barlow-condensed/latin-600.css';
import '../styles/theme.css';
import '../styles/page.css';
import '../styles/controls.css';
import '../styles/segmented-control.css';
import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import type { Bridge } from '../../machine/api/bridge';
import type { View } from '../../machine/api/view';
import { keepFocus } from '../a11y/restore-focus';
import { guardInput } from '../input/input-guard';
import { createAudioPlayer } from '../sound/audio-player';
import { withSounds } from '../sound/with-sounds';
import { watchFrames } from '../store/once-a-frame';
import { createViewStore } from '../store/view-store';
import { adoptFirstLanguage } from '../text/follow-language';
import { loadedLocale } from '../text/language';
import { App } from './app';
import { survivePageTranslation } from './page-translation';

const FONTS = ['1em "Inter Variable"', '600 1em "Barlow Condensed"'];

/** An application that stops before its first View has not said which language it is in. */
const inSomeLanguage = (onStopped: () => void) => (): void => {
  if (loadedLocale()) onStopped();
  else void adoptFirstLanguage('system').then(onStopped);
};

/** Draws a bridge's Views from now on, in the app's window or on a guest's page. */
export function startPage(
  openBridge: (onStopped: () => void) => Bridge,
  Screens: ComponentType<{ view: View }>,
): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no root element');

  const store = createViewStore(
    (onStopped) => withSounds(openBridge(inSomeLanguage(onStopped)), createAudioPlayer()),
    watchFrames(),
  );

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
        <App store={store} Screens={Screens} />
      </StrictMode>,
    );
  });
}
