import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Notice } from '../../machine/api/view';
import { t } from '../text/language';
import { Alert } from '../ui/alert';
import { IntentButton } from '../ui/intent-button';
import { TitleBar } from './title-bar';
import './page-layout.css';

interface PageLayoutProps {
  title: string;
  /** Between the title and the Back button. */
  header: ReactNode;
  notice: Notice | undefined;
  children: ReactNode;
}

/** The frame of History and of a review. */
export function PageLayout({ title, header, notice, children }: PageLayoutProps): ReactNode {
  return (
    <div className="page-layout">
      <TitleBar title={title}>
        {header}
        <IntentButton intent={{ type: 'back' }} className="compact">
          <ArrowLeft /> {t('button.back')}
        </IntentButton>
      </TitleBar>
      {children}
      <Alert notice={notice} />
    </div>
  );
}
