import { useCallback, useState, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../text/language';

/** Enough that no entry is removed before a screen reader has taken it. */
const MOST_KEPT = 20;

interface Utterance {
  readonly id: number;
  readonly text: string;
}

/** What has been said lately, and a way to say more. */
export function useAnnouncements(): [readonly Utterance[], (sentences: readonly string[]) => void] {
  const [spoken, setSpoken] = useState<readonly Utterance[]>([]);
  const say = useCallback((sentences: readonly string[]) => {
    if (sentences.length === 0) return;
    setSpoken((earlier) => {
      const id = (earlier.at(-1)?.id ?? 0) + 1;
      return [...earlier, { id, text: sentences.join(t('between-sentences')) }].slice(-MOST_KEPT);
    });
  }, []);
  return [spoken, say];
}

function watchDialogs(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  return () => {
    observer.disconnect();
  };
}

const openDialog = (): Element | undefined =>
  Array.from(document.querySelectorAll('dialog[open]')).at(-1);

/** Speaks what is said from now on. Each utterance is a new element, so a repeat is spoken too. */
function Region({ spoken }: { spoken: readonly Utterance[] }): ReactNode {
  const [heard] = useState(spoken.at(-1)?.id ?? 0);
  return (
    <div className="live-region visually-hidden" aria-live="polite" aria-relevant="additions">
      {spoken.map(({ id, text }) => id > heard && <p key={id}>{text}</p>)}
    </div>
  );
}

/** A live region. A modal dialog silences the page behind it, so the region moves into one. */
export function LiveRegion({ spoken }: { spoken: readonly Utterance[] }): ReactNode {
  const dialog = useSyncExternalStore(watchDialogs, openDialog);
  const region = <Region spoken={spoken} />;
  return dialog ? createPortal(region, dialog) : region;
}
