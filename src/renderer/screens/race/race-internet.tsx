import type { ReactNode } from 'react';
import type { InternetView } from '../../../machine/api/view';
import { InternetButton, InternetStatus } from '../../connect/internet-access';
import { t } from '../../text/language';

/** Lets the player who runs a race's referee open it to the internet. */
export function RaceInternet({ internet }: { internet: InternetView }): ReactNode {
  return (
    <section className="small stack" aria-label={t('internet.title')}>
      <InternetButton internet={internet} />
      <InternetStatus internet={internet} advice={t('internet.race-advice')} />
    </section>
  );
}
