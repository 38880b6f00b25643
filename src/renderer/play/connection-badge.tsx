import type { ReactNode } from 'react';
import type { LinkView } from '../../machine/api/view';
import { t } from '../text/language';
import './connection-badge.css';

export function ConnectionBadge({ link: { status, latency } }: { link: LinkView }): ReactNode {
  const timed = status === 'connected' && latency !== undefined;
  return (
    <p className="connection-badge small" data-status={status}>
      {timed
        ? t('connection.latency', { milliseconds: Math.max(1, Math.round(latency)) })
        : t(`connection.status.${status}`)}
    </p>
  );
}
