import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { InternetView } from '../../../machine/api/view';
import { InternetButton, InternetStatus } from '../../connect/internet-access';
import { useActions } from '../../store/use-actions';
import { t } from '../../text/language';
import { IntentButton } from '../../ui/intent-button';

interface InternetPanelProps {
  internet: InternetView;
  onUseServer: () => void;
}

/** Opens a hosted match to the internet, and offers the other ways to play if that cannot be done. */
export function InternetPanel({ internet, onUseServer }: InternetPanelProps): ReactNode {
  const { send } = useActions();
  return (
    <section className="side-panel panel stack" aria-label={t('internet.title')}>
      <InternetButton internet={internet} />
      <InternetStatus internet={internet} advice={sentence('internet.status.failed')} />
      {internet.fault && (
        <div className="row">
          <IntentButton intent={{ type: 'open-join' }} className="compact grow">
            {t('internet.swap')}
          </IntentButton>
          <button
            type="button"
            className="compact grow"
            onClick={() => {
              send({ type: 'close-to-internet' });
              onUseServer();
            }}
          >
            {t('internet.use-server')}
          </button>
        </div>
      )}
    </section>
  );
}
