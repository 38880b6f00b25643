import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Notice } from '../../machine/view';
import { Alert } from '../controls/alert';
import { IntentButton } from '../controls/intent-button';
import { Toolbar } from '../settings/toolbar';
import './chartroom.css';

interface ChartroomProps {
  title: string;
  /** Between the title and the Back button. */
  header: ReactNode;
  notice: Notice | undefined;
  children: ReactNode;
}

/** The frame of History and of a review. */
export function Chartroom({ title, header, notice, children }: ChartroomProps): ReactNode {
  return (
    <div className="chartroom">
      <header className="match-header">
        <h1>{title}</h1>
        {header}
        <IntentButton intent={{ type: 'back' }} className="compact">
          <ArrowLeft /> Back
        </IntentButton>
        <Toolbar />
      </header>
      {children}
      <Alert notice={notice} />
    </div>
  );
}
