import { createContext, use, useEffect, useRef, type ReactNode } from 'react';
import { formatCell } from '../../game/cell';
import { sentence, type Paragraph } from '../../game/sentence';
import type { Notice } from '../../machine/api/view';
import { LiveRegion, useAnnouncements } from '../a11y/live-region';
import type { AnnouncementRule } from '../a11y/announcement-rules';
import { TouchAimContext } from '../input/touch-aim';
import { useWording } from '../input/use-wording';
import { Alert } from '../ui/alert';
import { letterCount } from '../ui/letter-count';
import { toText, toElements, t } from '../text/language';
import type { FireControl } from './fire-control';
import type { Prompt } from '../text/prompt';
import { TargetForm } from './target-form';
import './prompt-bar.css';
import './prompt-bar-handheld.css';

/** What the prompt says to do next, for a card that covers it. */
export const AdviceContext = createContext<Paragraph>([]);

interface PromptBarProps<Seen> {
  view: Seen;
  /** What a screen reader is told as the view changes. */
  announce: AnnouncementRule<Seen>;
  prompt: Prompt;

  /** Without it there is no Target box. */
  fireControl: FireControl | undefined;
  notice: Notice | undefined;
  /** The ways on, when nobody is firing. */
  children: ReactNode;
}

export function PromptBar<Seen>(props: PromptBarProps<Seen>): ReactNode {
  const { view, announce, prompt, fireControl, notice, children } = props;
  const { headline, tone, news } = prompt;
  const worded = useWording();
  const { cell } = use(TouchAimContext);
  const advice =
    cell === undefined
      ? [prompt.advice].flat().map(worded)
      : sentence('touch.aimed', { cell: formatCell(cell) });
  const [spoken, say] = useAnnouncements();
  const told = useRef<Seen>(undefined);

  useEffect(() => {
    say(announce(told.current, view));
    told.current = view;
  }, [view, announce, say]);

  return (
    <div className="prompt-bar panel" data-tone={tone}>
      {/* It shows only the latest news. The live region speaks all of it, so this keeps quiet. */}
      <div role="status" aria-label={t('prompt.label')} aria-live="off" className="prompt">
        <strong className="display" style={letterCount(toText(headline), 2)}>
          {toText(headline)}
        </strong>{' '}
        <p style={letterCount(toText(news) + toText(advice))}>
          <span>{toElements(news)}</span>
          {t('between-sentences')}
          <span className="muted">{toElements(advice)}</span>
        </p>
      </div>
      {fireControl && <TargetForm {...fireControl} say={say} />}
      <AdviceContext value={advice}>{children}</AdviceContext>
      <Alert notice={notice} />
      <LiveRegion spoken={spoken} />
    </div>
  );
}
