import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { t } from '../../text/language';
import { describeChoice, describeShot, describeTotal } from './shot-text';
import { stepAfter } from './step-keys';
import './stepper.css';

interface StepperProps {
  shooting: PlayerShotsView;
  exact: boolean;
  step: number;
  onStep: (step: number) => void;
}

function captionOf({ shooting: { shots, rated }, exact, step }: StepperProps) {
  const [shot, rating] = [shots[step], rated[step]];
  if (shots.length === 0) return { headline: t('step.no-shots'), news: t('step.never-fired') };
  if (!shot) return { headline: t('step.end'), news: describeTotal(shots) };
  return {
    headline: t('step.shot', { number: step + 1 }),
    news: describeShot(shot),
    detail: rating ? describeChoice(rating, exact) : t('step.unrated'),
  };
}

/** Says what the shot was, and moves from one to the next. */
export function Stepper(props: StepperProps): ReactNode {
  const { step, onStep } = props;
  const shots = props.shooting.shots.length;
  const { headline, news, detail } = captionOf(props);

  // The keys work wherever the focus is, except on the board, whose cursor takes them first.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = stepAfter(event.key, step, shots);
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
    const next = stepAfter(key, step, shots) ?? step;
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
      <div role="status" aria-label={t('step.label')} className="prompt">
        <strong className="display">{headline}</strong>{' '}
        <p>
          <span>{news}</span> <span className="muted">{detail}</span>
        </p>
      </div>
      {button('Home', t('step.first'), <ChevronFirst />)}
      {button('ArrowLeft', t('step.previous'), <ChevronLeft />)}
      <input
        type="range"
        aria-label={t('step.label')}
        aria-valuetext={
          step < shots ? t('step.position', { number: step + 1, total: shots }) : headline
        }
        autoFocus
        max={shots}
        value={step}
        onChange={(event) => {
          onStep(event.target.valueAsNumber);
        }}
      />
      {button('ArrowRight', t('step.next'), <ChevronRight />)}
      {button('End', t('step.last'), <ChevronLast />)}
    </div>
  );
}
