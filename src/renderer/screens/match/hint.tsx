import { Lightbulb, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { MatchView } from '../../../machine/api/view';
import { useWording } from '../../input/use-wording';
import { usePreference } from '../../store/use-preferences';
import { t, toText } from '../../text/language';
import { FIRST_STEPS, stepOf, type FirstStep } from './first-steps';
import './hint.css';

/** A word on the step that the player is at. Once they are past it, it does not come back. */
export function Hint({ match }: { match: MatchView }): ReactNode {
  const [learnt, setLearnt] = usePreference('learnt');
  const worded = useWording();
  const step = stepOf(match);
  const previous = useRef(step);

  function learn(steps: readonly FirstStep[]): void {
    const fresh = steps.filter((each) => !learnt.includes(each));
    if (fresh.length > 0) setLearnt([...learnt, ...fresh]);
  }

  const moveOn = useEffectEvent((next: FirstStep | undefined) => {
    if (previous.current && previous.current !== next) learn([previous.current]);
    previous.current = next;
  });
  useEffect(() => {
    moveOn(step);
  }, [step]);

  // Trouble with the link needs the room, and the player's attention.
  if (!step || learnt.includes(step) || match.link.status !== 'connected') return null;
  return (
    <section className="hint card panel" data-tone="act" aria-label={t('hint.title')}>
      <div className="row">
        <Lightbulb className="toned" />
        <h2 className="grow">{t('hint.title')}</h2>
        <button
          type="button"
          className="compact quiet"
          aria-label={t('hint.stop')}
          title={t('hint.stop')}
          onClick={() => {
            learn(FIRST_STEPS);
          }}
        >
          <X />
        </button>
      </div>
      <p>{toText(worded(sentence(`hint.${step}`)))}</p>
    </section>
  );
}
