import { useEffect, useState, type ReactNode } from 'react';
import type { HistoryView, ReviewView } from '../machine/history-view';
import type { Notice } from '../machine/view';
import { Harbour } from './harbour/harbour';
import type * as Screens from './history/screens';

interface ArchiveProps {
  screen: HistoryView | ReviewView;
  notice: Notice | undefined;
}

let loaded: typeof Screens | undefined;

/**
 * History and review, whose code is read when first needed. Suspense would hold them back for
 * 300 ms, which is far longer than the reading takes.
 */
export function Archive({ screen, notice }: ArchiveProps): ReactNode {
  const [screens, setScreens] = useState<typeof Screens | 'failed' | undefined>(loaded);

  useEffect(() => {
    // eslint-disable-next-line no-restricted-syntax -- the layer rules see its type import above
    import('./history/screens').then(
      (module) => {
        loaded = module;
        setScreens(module);
      },
      () => {
        setScreens('failed');
      },
    );
  }, []);

  if (!screens) return null;
  if (screens === 'failed') {
    return (
      <Harbour title="All stop" lead="Your records are safe.">
        <p role="alert">This screen could not be loaded. Start Battleship again.</p>
      </Harbour>
    );
  }
  if (screen.kind === 'history') return <screens.History history={screen} notice={notice} />;
  return <screens.Review key={screen.endedAt} review={screen} notice={notice} />;
}
