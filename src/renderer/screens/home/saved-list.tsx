import { Anchor, Play, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { RETURN_SECONDS } from '../../../game/melee/times';
import { sentence, type Sentence } from '../../../game/sentence';
import type { SavedSeries } from '../../../machine/api/view';
import { ConfirmButton } from '../../ui/confirm-button';
import { IntentButton } from '../../ui/intent-button';
import { formatList, formatSigned } from '../../text/format';
import { shownName, t, toElements } from '../../text/language';
import { levelLabel, rulesTitle } from '../../text/rules';
import './saved-list.css';

function describeProgress(series: SavedSeries): string {
  const { race, melee, score, matchNumber: number, shots, over, playedAt: day } = series;
  if (race) return t('saved.race-progress', { number, total: formatSigned(score.me), day });
  if (melee?.rivals.length === 0) return t('saved.melee-lobby', { day });
  if (melee) return t('saved.melee-progress', { number, total: score.me, day });
  return over
    ? t('saved.match-over', { number, day })
    : t('saved.match-progress', { number, shots, day });
}

function describeTerms({ rules, level }: SavedSeries): string | undefined {
  if (!rules) return undefined;
  return level
    ? t('saved.computer-terms', {
        level: levelLabel(level),
        rules: rulesTitle(rules),
      })
    : rulesTitle(rules);
}

function describeScore({ firstPlayer: player, opponent, score }: SavedSeries): Sentence {
  return player === undefined
    ? sentence('match.score', { mine: score.me, theirs: score.opponent, opponent })
    : sentence('two-players.score', { player, first: score.me, second: score.opponent, opponent });
}

function SavedGameTitle({ series }: { series: SavedSeries }): ReactNode {
  const { race, melee, opponent } = series;
  if (melee) {
    const names = formatList(melee.rivals.map(shownName));
    const title = sentence('saved.melee', { count: melee.rivals.length, names });
    return <p>{toElements(title)}</p>;
  }
  return race ? (
    <p className="truncated" title={opponent}>
      {toElements(sentence('saved.race', { opponent }))}
    </p>
  ) : (
    <p>
      {toElements(describeScore(series))}{' '}
      <span className="terms small muted">{describeTerms(series)}</span>
    </p>
  );
}

function SavedEntry({ series }: { series: SavedSeries }): ReactNode {
  const { id, opponent, firstPlayer: player } = series;
  const description = useId();
  const kind = series.melee ? 'melee' : series.race ? 'race' : 'series';
  const warning =
    player === undefined
      ? sentence(`saved.discard.${kind}.text`, { opponent })
      : sentence('two-players.discard', { player, opponent });
  const urgent = series.melee?.urgent;
  return (
    <li className="row">
      <div id={description} className="grow">
        <SavedGameTitle series={series} />
        <p className="small muted">{describeProgress(series)}</p>
        {urgent && (
          <p className="saved-urgent small">
            {t('saved.melee-urgent', { seconds: RETURN_SECONDS })}
          </p>
        )}
        {series.untold && (
          <p className="small">{t(series.delivering ? 'saved.delivering' : 'saved.untold')}</p>
        )}
      </div>
      <IntentButton
        intent={{ type: 'resume', id }}
        className={urgent ? 'compact primary' : 'compact'}
        autoFocus={urgent}
        aria-describedby={description}
      >
        <Play /> {t('saved.resume')}
      </IntentButton>
      <ConfirmButton
        className="compact quiet muted"
        aria-label={t('saved.discard')}
        title={t('saved.discard')}
        aria-describedby={description}
        question={{
          title: t(`saved.discard.${kind}.title`),
          text: toElements(warning),
          cancel: t('button.keep'),
        }}
        choices={
          <IntentButton intent={{ type: 'discard', id }} className="danger">
            {t('saved.discard.confirm')}
          </IntentButton>
        }
      >
        <Trash2 />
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
        <h2 id={id}>{t('saved.title')}</h2>
      </div>
      <ul>
        {saved.map((series) => (
          <SavedEntry key={series.id} series={series} />
        ))}
      </ul>
    </section>
  );
}
