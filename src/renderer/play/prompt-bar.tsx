import type { ReactNode } from 'react';
import type { Notice } from '../../machine/api/view';
import { Announcer, useSpeech } from '../a11y/live-region';
import type { Topic } from '../a11y/announcement-rules';
import { useCommentary } from '../a11y/use-announce-changes';
import { Alert } from '../ui/alert';
import { Sentence } from '../ui/text-with-names';
import type { Names } from '../text/format';
import type { Gunnery } from './fire-control';
import type { Prompt } from '../text/prompt';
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
