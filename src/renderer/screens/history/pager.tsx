import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IntentButton } from '../../ui/intent-button';

export function Pager({ page, pages }: { page: number; pages: number }): ReactNode {
  const turnTo = (to: number, label: string, icon: ReactNode): ReactNode => (
    <IntentButton
      intent={{ type: 'history-page', page: to }}
      unavailable={to === page || to < 0 || to >= pages}
      className="compact"
      aria-label={label}
      title={label}
    >
      {icon}
    </IntentButton>
  );
  return (
    <nav className="pager row" aria-label="Pages">
      {turnTo(0, 'First page', <ChevronsLeft />)}
      {turnTo(page - 1, 'Previous page', <ChevronLeft />)}
      <p className="small muted" aria-live="polite">
        Page {page + 1} of {pages}
      </p>
      {turnTo(page + 1, 'Next page', <ChevronRight />)}
      {turnTo(pages - 1, 'Last page', <ChevronsRight />)}
    </nav>
  );
}
