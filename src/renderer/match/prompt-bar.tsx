import type { ReactNode } from 'react';
import type { MatchView, Notice } from '../../machine/view';
import { Alert } from '../controls/alert';
import { Sentence } from '../controls/sentence';
import { promptOf } from './prompt';
import './prompt-bar.css';

interface PromptBarProps {
  match: MatchView;
  notice: Notice | undefined;
  /** The controls that do what the prompt asks. */
  children: ReactNode;
}

export function PromptBar({ match, notice, children }: PromptBarProps): ReactNode {
  const { headline, tone, news, advice } = promptOf(match);
  const { name } = match.opponent;
  return (
    <div className="prompt-bar panel" data-tone={tone}>
      <div role="status" aria-label="Prompt" className="prompt">
        <strong className="display">{headline}</strong>{' '}
        <p>
          <span>
            <Sentence text={news} opponent={name} />
          </span>{' '}
          <span className="muted">
            <Sentence text={advice} opponent={name} />
          </span>
        </p>
      </div>
      {children}
      <Alert notice={notice} />
    </div>
  );
}
