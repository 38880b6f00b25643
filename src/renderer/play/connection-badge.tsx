import type { ReactNode } from 'react';
import type { LinkView } from '../../machine/api/view';
import './connection-badge.css';

const STATUS: Record<LinkView['status'], string> = {
  connected: 'Connected',
  reconnecting: 'Reconnecting',
  closed: 'Disconnected',
};

export function ConnectionBadge({ link: { status, latency } }: { link: LinkView }): ReactNode {
  const timed = status === 'connected' && latency !== undefined;
  return (
    <p className="connection-badge small" data-status={status}>
      {STATUS[status]}
      {timed && ` · ${String(Math.max(1, Math.round(latency)))} ms`}
    </p>
  );
}
