import { ChevronDown, ChevronUp, Medal } from 'lucide-react';
import { use, useEffect, useState, type ReactNode } from 'react';
import type { Paragraph } from '../../game/sentence';
import { FLIGHT_MS, SINKING_MS, cssTime } from '../board/effects/timing';
import { useHandheld } from '../layout/use-handheld';
import { t, toElements, toText } from '../text/language';
import { letterCount } from '../ui/letter-count';
import { AdviceContext } from './prompt-bar';
import { ResultArt } from './result-art';
import type { Story } from './story';
import './result-card.css';
import './result-card-handheld.css';

export interface Figure {
  readonly label: string;
  readonly value: ReactNode;
}

interface ResultCardProps extends Story {
  /** A record that was beaten, in a few words. It may come late, and moves nothing. */
  achievement?: Paragraph;
  /** It stands in the picture, in place of the boat. */
  podium?: ReactNode;
  /** By how much: up to three. */
  figures?: readonly Figure[];
  /** The game ended while it was on screen. Only then is there confetti, or a wait for a sinking. */
  witnessed: boolean;
  /** A sinking ended it. The buttons come at once, and the rest once that has been seen. */
  bySinking: boolean;
  /** It stands over the right board instead, where what is on the left matters more. */
  onRight?: boolean;
  /** Which board is behind it. A player who asks for another wants to see it, so the card goes aside. */
  covers?: number;
  /** The ways on, the main one first. */
  children: ReactNode;
}

/** On a handheld screen the card covers the prompt, so it is here that a rematch is offered. */
function Advice({ story }: { story: Paragraph }): ReactNode {
  const told = [story].flat().map(({ code }) => code);
  const advice = [use(AdviceContext)].flat().filter(({ code }) => !told.includes(code));
  if (!useHandheld() || advice.length === 0) return null;
  return (
    <p className="result-advice" aria-hidden>
      {toElements(advice)}
    </p>
  );
}

/**
 * How a game ended. It goes in the prompt bar, and stands on it over the left board, which leaves the
 * enemy's waters in sight. Put aside, it leaves its buttons in the bar: they are the same elements
 * either way, so they keep the focus. It never takes the focus itself.
 */
export function ResultCard(props: ResultCardProps): ReactNode {
  const {
    mood,
    headline,
    story,
    achievement,
    figures = [],
    witnessed,
    bySinking,
    children,
  } = props;
  const [place, setPlace] = useState<'arrived' | 'aside' | 'back'>('arrived');
  const [covered, setCovered] = useState(props.covers);
  if (covered !== props.covers) {
    setCovered(props.covers);
    setPlace('aside');
  }
  const aside = place === 'aside';
  const toggleName = t(aside ? 'result-card.bring-back' : 'result-card.put-aside');

  useEffect(() => {
    function putAside({ key }: KeyboardEvent): void {
      if (key === 'Escape') setPlace('aside');
    }
    document.addEventListener('keydown', putAside);
    return () => {
      document.removeEventListener('keydown', putAside);
    };
  }, []);

  return (
    <section
      className="result-card"
      aria-label={t('result-card.label')}
      style={cssTime('--sunk', FLIGHT_MS + SINKING_MS)}
      data-mood={mood}
      data-right={props.onRight}
      data-aside={aside}
      data-late={witnessed && bySinking && place === 'arrived'}
    >
      <div className="result-body" hidden={aside}>
        <ResultArt mood={mood} confetti={mood === 'win' && witnessed && place === 'arrived'}>
          {props.podium}
        </ResultArt>
        {achievement && (
          <p className="result-achievement row">
            <Medal /> {toElements(achievement)}
          </p>
        )}
        <h2 style={letterCount(toText(headline))}>{toElements(headline)}</h2>
        <p className="result-story">{toElements(story)}</p>
        {figures.length > 0 && (
          <dl className="result-figures">
            {figures.map(({ label, value }) => (
              <div key={label}>
                <dt className="label">{label}</dt>
                <dd className="display">{value}</dd>
              </div>
            ))}
          </dl>
        )}
        <Advice story={story} />
      </div>
      <div className="result-actions row">
        {children}
        <button
          type="button"
          className="result-toggle"
          aria-label={toggleName}
          title={toggleName}
          onClick={() => {
            setPlace(aside ? 'back' : 'aside');
          }}
        >
          {aside ? <ChevronUp /> : <ChevronDown />}
        </button>
      </div>
    </section>
  );
}
