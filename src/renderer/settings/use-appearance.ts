import { useLayoutEffect } from 'react';
import type { Preferences } from '../../machine/api/view';

const chosen = (choice?: string): string | undefined => (choice === 'system' ? undefined : choice);

/**
 * Sets `data-theme` and `data-motion` on the root element, before the screen is painted. Styles go
 * by those alone, never by a media query, so that the player's choice overrides the system's.
 */
export function useAppearance(preferences: Preferences | undefined): void {
  const [theme, motion] = [preferences?.theme, preferences?.motion];
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    // An application that has stopped leaves the page as it looked.
    if (!theme && dataset.theme) return;
    const light = matchMedia('(prefers-color-scheme: light)');
    const still = matchMedia('(prefers-reduced-motion: reduce)');
    function apply(): void {
      dataset.theme = chosen(theme) ?? (light.matches ? 'light' : 'dark');
      dataset.motion = chosen(motion) ?? (still.matches ? 'reduced' : 'full');
    }
    apply();
    light.addEventListener('change', apply);
    still.addEventListener('change', apply);
    return () => {
      light.removeEventListener('change', apply);
      still.removeEventListener('change', apply);
    };
  }, [theme, motion]);
}
