import type { BrowserWindow, Size } from 'electron';
import type { SettingsStore, WindowSize } from '../store/settings';

export const MINIMUM_SIZE: Size = { width: 900, height: 600 };
const DEFAULT_SIZE: WindowSize = { width: 1280, height: 760, maximized: false };

/** Long enough for a drag to end, and for the window manager to say that it was a maximize. */
const SETTLE_MS = 300;

/** The remembered content size, made to fit a screen that may have changed since. */
export function fitSize(remembered: Partial<WindowSize> | undefined, screen: Size): WindowSize {
  const size = { ...DEFAULT_SIZE, ...remembered };
  const fit = (side: keyof Size): number =>
    Math.max(MINIMUM_SIZE[side], Math.min(size[side], screen[side]));
  return { width: fit('width'), height: fit('height'), maximized: size.maximized };
}

/** Stores the size as it changes. The function returned stores a change that is still settling. */
export function rememberSize(window: BrowserWindow, settings: SettingsStore): () => void {
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return;
    const maximized = window.isMaximized();
    const { width, height } = maximized
      ? { ...DEFAULT_SIZE, ...settings.get().window }
      : window.getContentBounds();
    // A size that cannot be stored is not worth interrupting the player for.
    settings.update({ window: { width, height, maximized } });
  };
  window.on('resize', () => {
    clearTimeout(timer);
    timer = setTimeout(flush, SETTLE_MS);
  });
  return flush;
}
