import { House, RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import type { Intent } from '../../machine/api/intent';
import { MenuLayout } from '../layout/menu-layout';
import { t } from '../text/language';

interface ErrorBoundaryProps {
  /** Names the screen. Another one is given a fresh try. */
  screen: string;
  /** Leaves a screen that fails again and again. Home has nowhere to go. */
  wayOut: Intent | undefined;
  send: (intent: Intent) => void;
  children: ReactNode;
}

/** Stands in for a screen that could not be drawn. The game is in the application, and goes on. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate(earlier: ErrorBoundaryProps, was: { failed: boolean }): void {
    if (was.failed && earlier.screen !== this.props.screen) this.retry();
  }

  private readonly retry = (): void => {
    this.setState({ failed: false });
  };

  override render(): ReactNode {
    const { wayOut, send, children } = this.props;
    if (!this.state.failed) return children;
    return (
      <MenuLayout title={t('app.failed.title')} lead={t('app.failed.lead')}>
        <p role="alert">{t('app.failed.text')}</p>
        <button type="button" className="primary" onClick={this.retry}>
          <RotateCw /> {t('app.failed.retry')}
        </button>
        {wayOut && (
          <button
            type="button"
            onClick={() => {
              send(wayOut);
            }}
          >
            <House /> {t('app.failed.leave')}
          </button>
        )}
      </MenuLayout>
    );
  }
}
