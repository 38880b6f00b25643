import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { t } from '../../text/language';
import { letterCount } from '../../ui/letter-count';
import { stepAfter } from './step-keys';
import './stepper.css';

export interface Caption {
  readonly headline: string;
  readonly news: ReactNode;
  readonly detail?: ReactNode;
}

interface StepperProps {
  unit: 'shot' | 'volley';
  /** How many there were. The step of this number is the final position. */
  count: number;
  step: number;
  caption: Caption;
  onStep: (step: number) => void;
}

/** Says what the shot or the volley was, and moves from one to the next. */
export function Stepper({ unit, count, step, caption, onStep }: StepperProps): ReactNode {
  const { headline, news, detail } = caption;

  // The keys work wherever the focus is, except on the board, whose cursor takes them first.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = stepAfter(event.key, step, count);
    if (next === undefined) return;
    event.preventDefault();
    onStep(next);
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
    };
  }, []);

  const button = (key: string, label: string, icon: ReactNode): ReactNode => {
    const next = stepAfter(key, step, count) ?? step;
    return (
      <button
        type="button"
        className="compact"
        aria-label={label}
        aria-keyshortcuts={key}
        aria-disabled={next === step}
        title={label}
        onClick={() => {
          onStep(next);
        }}
      >
        {icon}
      </button>
    );
  };

  return (
    <div className="stepper prompt-bar panel" data-tone="act">
      <div role="status" aria-label={t(`step.${unit}.label`)} className="prompt">
        <strong className="display" style={letterCount(headline, 2)}>
          {headline}
        </strong>{' '}
        <p>
          <span>{news}</span> <span className="muted">{detail}</span>
        </p>
      </div>
      {button('Home', t(`step.${unit}.first`), <ChevronFirst />)}
      {button('ArrowLeft', t(`step.${unit}.previous`), <ChevronLeft />)}
      <input
        type="range"
        aria-label={t(`step.${unit}.label`)}
        aria-valuetext={
          step < count ? t(`step.${unit}.position`, { number: step + 1, total: count }) : headline
        }
        autoFocus
        max={count}
        value={step}
        onChange={(event) => {
          onStep(event.target.valueAsNumber);
        }}
      />
      {button('ArrowRight', t(`step.${unit}.next`), <ChevronRight />)}
      {button('End', t('step.last'), <ChevronLast />)}
    </div>
  );
}
