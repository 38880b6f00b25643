import { useId, type ReactNode } from 'react';
import type { SavedSeries } from '../../machine/view';
import { AskingButton } from '../controls/asking-button';
import { IntentButton } from '../controls/intent-button';
import { Sentence } from '../controls/sentence';

function describeProgress({ matchNumber, shots, over, playedAt }: SavedSeries): string {
  const progress = over ? 'over' : `${String(shots)} ${shots === 1 ? 'shot' : 'shots'}`;
  const day = new Date(playedAt).toLocaleDateString('en', { month: 'short', day: 'numeric' });
  return `Match ${String(matchNumber)} · ${progress} · ${day}`;
}

function SavedEntry({ series }: { series: SavedSeries }): ReactNode {
  const { id, opponent, score } = series;
  const description = useId();
  const warning = 'Your series with {opponent} is deleted, and cannot be resumed.';
  return (
    <li className="row">
      <div id={description} className="grow">
        <p className="truncated">
          You <strong>{score.me}</strong> – <strong>{score.opponent}</strong> <bdi>{opponent}</bdi>
        </p>
        <p className="small muted truncated">{describeProgress(series)}</p>
      </div>
      <IntentButton
        intent={{ type: 'resume', id }}
        className="compact"
        aria-describedby={description}
      >
        Resume
      </IntentButton>
      <AskingButton
        className="compact quiet muted"
        aria-describedby={description}
        question={{
          title: 'Discard this series?',
          text: <Sentence text={warning} opponent={opponent} />,
          cancel: 'Keep it',
        }}
        choices={
          <IntentButton intent={{ type: 'discard', id }} className="danger">
            Yes, discard
          </IntentButton>
        }
      >
        Discard
      </AskingButton>
    </li>
  );
}

export function SavedList({ saved }: { saved: readonly SavedSeries[] }): ReactNode {
  return (
    <section className="saved stack">
      <h2>Unfinished business</h2>
      <ul>
        {saved.map((series) => (
          <SavedEntry key={series.id} series={series} />
        ))}
      </ul>
    </section>
  );
}
