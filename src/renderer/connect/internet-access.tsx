import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentence, type Sentence } from '../../game/sentence';
import type { InternetView } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { t, toText } from '../text/language';
import { ErrorBanner } from '../ui/alert';

/** One element for opening and closing, so that it keeps the focus. */
export function InternetButton({ internet: { status } }: { internet: InternetView }): ReactNode {
  const { send } = useActions();
  const opens = status === 'closed' || status === 'failed';
  return (
    <button
      type="button"
      onClick={({ detail: clicks }) => {
        // The second half of a double click must not close what the first opened.
        if (clicks < 2) send({ type: opens ? 'open-to-internet' : 'close-to-internet' });
      }}
    >
      <Globe /> {opens ? t('internet.open') : t('internet.close')}
    </button>
  );
}

interface InternetStatusProps {
  internet: InternetView;
  /** What to do instead, once it has failed. */
  advice: Sentence;
}

/** How opening the game to the internet is getting on, and why if it cannot be done. */
export function InternetStatus({ internet, advice }: InternetStatusProps): ReactNode {
  const { status, fault, moved, ipv6 } = internet;
  const progress = status === 'failed' ? advice : sentence(`internet.status.${status}`);
  const news = moved && !fault ? sentence('internet.moved') : progress;
  return (
    <>
      {fault && <ErrorBanner text={t(`internet.fault.${fault}`)} />}
      <p className="small muted" aria-live="polite">
        {toText(fault && ipv6 ? [news, sentence('internet.try-ipv6')] : news)}
      </p>
    </>
  );
}

/** The button and its news together, for a game that is already on screen. */
export function InternetAccess(props: InternetStatusProps): ReactNode {
  return (
    <section className="small stack" aria-label={t('internet.title')}>
      <InternetButton internet={props.internet} />
      <InternetStatus {...props} />
    </section>
  );
}
