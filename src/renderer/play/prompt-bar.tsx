import type { ReactNode } from 'react';
import type { Notice } from '../../machine/api/view';
import { Announcer, useSpeech } from '../access/announcer';
import type { Topic } from '../access/topics';
import { useCommentary } from '../access/use-commentary';
import { Alert } from '../controls/alert';
import { Sentence } from '../controls/sentence';
import type { Names } from '../controls/wording';
import type { Gunnery } from './gunnery';
import type { Prompt } from './prompt';
import { TargetForm } from './target-form';
import './prompt-bar.css';

interface PromptBarProps<Seen> {
  view: Seen;
  /** What a screen reader is told as the view changes. */
  commentary: Topic<Seen>;
  prompt: Prompt;
  names: Names;
  /** Without it there is no Target box. */
  gunnery: Gunnery | undefined;
  notice: Notice | undefined;
  /** The ways on, when nobody is firing. */
  children: ReactNode;
}

export function PromptBar<Seen>(props: PromptBarProps<Seen>): ReactNode {
  const { view, commentary, prompt, names, gunnery, notice, children } = props;
  const { headline, tone, news, advice } = prompt;
  const [spoken, say] = useSpeech();
  useCommentary(view, commentary, say);

  return (
    <div className="prompt-bar panel" data-tone={tone}>
      {/* It shows only the latest news. The announcer speaks all of it, so this keeps quiet. */}
      <div role="status" aria-label="Prompt" aria-live="off" className="prompt">
        <strong className="display">{headline}</strong>{' '}
        <p>
          <span>
            <Sentence text={news} {...names} />
          </span>{' '}
          <span className="muted">
            <Sentence text={advice} {...names} />
          </span>
        </p>
      </div>
      {gunnery && <TargetForm {...gunnery} say={say} />}
      {children}
      <Alert notice={notice} />
      <Announcer spoken={spoken} />
    </div>
  );
}
