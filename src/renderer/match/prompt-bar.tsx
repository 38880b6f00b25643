import type { ReactNode } from 'react';
import type { MatchView, Notice } from '../../machine/view';
import { Announcer, useSpeech } from '../access/announcer';
import { useCommentary } from '../access/use-commentary';
import { Alert } from '../controls/alert';
import { Sentence } from '../controls/sentence';
import { promptOf } from './prompt';
import { TargetForm } from './target-form';
import './prompt-bar.css';

interface PromptBarProps {
  match: MatchView;
  notice: Notice | undefined;
  /** The ways on from a match that has ended. */
  children: ReactNode;
}

export function PromptBar({ match, notice, children }: PromptBarProps): ReactNode {
  const { headline, tone, news, advice } = promptOf(match);
  const { name } = match.opponent;
  const [spoken, say] = useSpeech();
  useCommentary(match, say);

  return (
    <div className="prompt-bar panel" data-tone={tone}>
      {/* It shows only the latest news. The announcer speaks all of it, so this keeps quiet. */}
      <div role="status" aria-label="Prompt" aria-live="off" className="prompt">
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
      <TargetForm match={match} say={say} />
      {match.ending && children}
      <Alert notice={notice} />
      <Announcer spoken={spoken} />
    </div>
  );
}
