import { nativeTheme, type BrowserWindow } from 'electron';
import type { Preferences } from '../../machine/api/view';

/** The page's own background, shown until it paints and at the edges of a resize. */
export function backgroundColor(): string {
  return nativeTheme.shouldUseDarkColors ? '#081521' : '#e9f0f5';
}

/** For the title bar, the menus and the window's background. */
export function adoptTheme({ theme }: Preferences): void {
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
}

export function keepBackground(window: BrowserWindow): void {
  nativeTheme.on('updated', () => {
    if (!window.isDestroyed()) window.setBackgroundColor(backgroundColor());
  });
}
