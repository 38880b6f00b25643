import { Anchor } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { SavedSeries } from '../../../machine/api/view';
import { ConfirmButton } from '../../ui/confirm-button';
import { IntentButton } from '../../ui/intent-button';
import { TextWithNames } from '../../ui/text-with-names';
import { plural, signed } from '../../text/format';
import './saved-list.css';

const DISCARDING = {
  series: 'Your series with {opponent} is deleted, and cannot be resumed.',
  race: 'Your seat in the race at {opponent} is given up, and your total with it.',
};

function describeProgress(series: SavedSeries): string {
  const { race, score, matchNumber, shots, over, playedAt } = series;
  const day = new Date(playedAt).toLocaleDateString('en', { month: 'short', day: 'numeric' });
  if (race) return `Round ${String(matchNumber)} · total ${signed(score.me)} · ${day}`;
  return `Match ${String(matchNumber)} · ${over ? 'over' : plural(shots, 'shot')} · ${day}`;
}

function SavedGameTitle({ series: { race, opponent, score } }: { series: SavedSeries }): ReactNode {
  return race ? (
    <p className="truncated" title={opponent}>
      <strong>Race</strong> at <bdi>{opponent}</bdi>
    </p>
  ) : (
    <p className="truncated">
      You <strong>{score.me}</strong> – <strong>{score.opponent}</strong> <bdi>{opponent}</bdi>
    </p>
  );
}

function SavedEntry({ series }: { series: SavedSeries }): ReactNode {
  const { id, opponent } = series;
  const description = useId();
  const kind = series.race ? 'race' : 'series';
  return (
    <li className="row">
      <div id={description} className="grow">
        <SavedGameTitle series={series} />
        <p className="small muted truncated">{describeProgress(series)}</p>
        {series.untold && <p className="small">Resume to tell your opponent how it ended.</p>}
      </div>
      <IntentButton
        intent={{ type: 'resume', id }}
        className="compact"
        aria-describedby={description}
      >
        Resume
      </IntentButton>
      <ConfirmButton
        className="compact quiet muted"
        aria-describedby={description}
        question={{
          title: `Discard this ${kind}?`,
          text: <TextWithNames text={DISCARDING[kind]} opponent={opponent} />,
          cancel: 'Keep it',
        }}
        choices={
          <IntentButton intent={{ type: 'discard', id }} className="danger">
            Yes, discard
          </IntentButton>
        }
      >
        Discard
      </ConfirmButton>
    </li>
  );
}

export function SavedList({ saved }: { saved: readonly SavedSeries[] }): ReactNode {
  const id = useId();
  return (
    <section className="saved side-panel panel stack" aria-labelledby={id}>
      <div className="row">
        <Anchor />
        <h2 id={id}>Saved games</h2>
      </div>
      <ul>
        {saved.map((series) => (
          <SavedEntry key={series.id} series={series} />
        ))}
      </ul>
    </section>
  );
}
