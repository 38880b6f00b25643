import { useEffect, useState, type ReactNode } from 'react';
import type { View } from '../../machine/api/view';
import { MenuLayout } from '../layout/menu-layout';
import { Home } from '../screens/home/home';
import type * as Inner from './lazy-screens';

/** Long enough for Home to be painted, and too short for anyone to have pressed a button. */
const HOME_FIRST_MS = 200;

/**
 * Only Home is in the first bundle. The other screens are read behind it, and without Suspense,
 * which would hold one back for 300 ms: far longer than the reading takes.
 */
export function CurrentScreen({ view }: { view: View }): ReactNode {
  const { name, screen, notice } = view;
  const [inner, setInner] = useState<typeof Inner | 'failed'>();
  const atHome = screen.kind === 'home';

  useEffect(() => {
    function load(): void {
      // eslint-disable-next-line no-restricted-syntax -- the layer rules see its type import above
      import('./lazy-screens').then(setInner, () => {
        setInner('failed');
      });
    }
    const timer = setTimeout(load, atHome ? HOME_FIRST_MS : 0);
    return () => {
      clearTimeout(timer);
    };
  }, [atHome]);

  if (atHome) return <Home name={name} home={screen} notice={notice} />;
  if (inner !== 'failed') return inner && <inner.LazyScreens view={view} />;
  return (
    <MenuLayout title="All stop" lead="Your games are safe.">
      <p role="alert">This screen could not be loaded. Start Battleship again.</p>
    </MenuLayout>
  );
}
