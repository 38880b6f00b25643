import type { ReactNode } from 'react';
import type { Notice } from '../../machine/api/view';
import { LiveRegion, useAnnouncements } from '../a11y/live-region';
import type { AnnouncementRule } from '../a11y/announcement-rules';
import { useAnnounceChanges } from '../a11y/use-announce-changes';
import { Alert } from '../ui/alert';
import { TextWithNames } from '../ui/text-with-names';
import type { Names } from '../text/format';
import type { FireControl } from './fire-control';
import type { Prompt } from '../text/prompt';
import { TargetForm } from './target-form';
import './prompt-bar.css';

interface PromptBarProps<Seen> {
  view: Seen;
  /** What a screen reader is told as the view changes. */
  commentary: AnnouncementRule<Seen>;
  prompt: Prompt;
  names: Names;
  /** Without it there is no Target box. */
  fireControl: FireControl | undefined;
  notice: Notice | undefined;
  /** The ways on, when nobody is firing. */
  children: ReactNode;
}

export function PromptBar<Seen>(props: PromptBarProps<Seen>): ReactNode {
  const { view, commentary, prompt, names, fireControl, notice, children } = props;
  const { headline, tone, news, advice } = prompt;
  const [spoken, say] = useAnnouncements();
  useAnnounceChanges(view, commentary, say);

  return (
    <div className="prompt-bar panel" data-tone={tone}>
      {/* It shows only the latest news. The announcer speaks all of it, so this keeps quiet. */}
      <div role="status" aria-label="Prompt" aria-live="off" className="prompt">
        <strong className="display">{headline}</strong>{' '}
        <p>
          <span>
            <TextWithNames text={news} {...names} />
          </span>{' '}
          <span className="muted">
            <TextWithNames text={advice} {...names} />
          </span>
        </p>
      </div>
      {fireControl && <TargetForm {...fireControl} say={say} />}
      {children}
      <Alert notice={notice} />
      <LiveRegion spoken={spoken} />
    </div>
  );
}
