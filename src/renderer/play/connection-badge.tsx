import type { ReactNode } from 'react';
import type { LinkView } from '../../machine/api/view';
import { t } from '../text/language';
import './connection-badge.css';

function describe({ status, latency, slow }: LinkView): string {
  if (status !== 'connected') return t(`connection.status.${status}`);
  if (latency === undefined) return t(slow ? 'connection.slow' : 'connection.status.connected');
  return slow
    ? t('connection.slow-latency', { seconds: latency / 1000 })
    : t('connection.latency', { milliseconds: Math.max(1, Math.round(latency)) });
}

export function ConnectionBadge({ link }: { link: LinkView }): ReactNode {
  const status = link.status === 'connected' && link.slow ? 'slow' : link.status;
  return (
    <p className="connection-badge small" data-status={status}>
      {describe(link)}
    </p>
  );
}
