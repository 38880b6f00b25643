import { useEffect, useState, type ReactNode } from 'react';
import type { View } from '../../machine/api/view';
import { MenuLayout } from '../layout/menu-layout';
import { Home } from '../screens/home/home';
import { t } from '../text/language';
import type * as Lazy from './lazy-screens';

/** Long enough for Home to be painted, and too short for anyone to have pressed a button. */
const HOME_FIRST_MS = 200;

/**
 * Only Home is in the first bundle. The other screens are read behind it, and without Suspense,
 * which would hold one back for 300 ms: far longer than the reading takes.
 */
export function CurrentScreen({ view }: { view: View }): ReactNode {
  const { name, screen, notice, secondCopy } = view;
  const [lazy, setLazy] = useState<typeof Lazy | 'failed'>();
  const atHome = screen.kind === 'home';

  useEffect(() => {
    function load(): void {
      import('./lazy-screens').then(setLazy, () => {
        setLazy('failed');
      });
    }
    const timer = setTimeout(load, atHome ? HOME_FIRST_MS : 0);
    return () => {
      clearTimeout(timer);
    };
  }, [atHome]);

  if (atHome) return <Home name={name} home={screen} notice={notice} secondCopy={secondCopy} />;
  if (lazy !== 'failed') return lazy && <lazy.LazyScreens view={view} />;
  return (
    <MenuLayout title={t('app.stopped.title')} lead={t('app.unloaded.lead')}>
      <p role="alert">{t('app.unloaded.text')}</p>
    </MenuLayout>
  );
}
