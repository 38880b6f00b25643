import { Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { formatCell } from '../../game/cell';
import { shipName } from '../../game/rules';
import type { Shot } from '../../game/shots';
import type { RaceLine } from '../../machine/api/race-view';
import type { ChatView, LoggedShot, Notice } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { ChatEntry } from '../chat/chat-entry';
import { MessageBox } from '../chat/message-box';
import { MuteButton } from '../chat/mute-button';
import { ScrollingLog } from '../chat/scrolling-log';
import { shownName, toText, t } from '../text/language';
import { useLanguage } from '../text/use-language';
import './game-log.css';

function wordsFor(shot: Shot): string {
  return shot.result === 'sunk'
    ? t('log.shot.sunk', { ship: shipName(shot.ship) })
    : t(`log.shot.${shot.result}`);
}

interface ShotEntryProps {
  shooter: string;
  shot: Shot;
  /** Whether a hit is good news or bad. */
  tone: 'good' | 'bad';
}

export const ShotEntry = memo(function ShotEntry({ shooter, shot, tone }: ShotEntryProps) {
  useLanguage();
  const { cell, result } = shot;
  return (
    <li className="shot-entry" data-result={result} data-tone={tone}>
      <bdi className="truncated muted">{shooter}</bdi> <strong>{formatCell(cell)}</strong>{' '}
      <span>{wordsFor(shot)}</span>
    </li>
  );
});

type LogEntry<Shot, Line> =
  { readonly key: string; readonly shot: Shot } | { readonly key: string; readonly line: Line };

/** One match's shots and lines in the order they happened: a line follows `shots` of the shots. */
export function interleave<Shot, Line extends { readonly id: number; readonly shots: number }>(
  shots: readonly Shot[],
  lines: readonly Line[],
): LogEntry<Shot, Line>[] {
  return [
    ...lines.map((line) => ({ after: line.shots, key: `line ${String(line.id)}`, line })),
    ...shots.map((shot, index) => ({ after: index, key: `shot ${String(index)}`, shot })),
  ].sort((a, b) => a.after - b.after);
}

interface EntriesProps {
  /** A melee has volleys instead, and draws their entries itself. */
  shots: readonly (LoggedShot | ReactElement)[];
  lines: readonly RaceLine[];
  /** Without one, as in a race, each line names its own speaker. */
  opponent?: string;
}

function Entries({ shots, lines, opponent = '' }: EntriesProps): ReactNode {
  const names = { me: t('log.you'), opponent: shownName(opponent) };
  const said = ({ by, from, to, text }: RaceLine) => ({
    speaker: by === 'me' ? t('log.you') : shownName(from ?? opponent),
    hearer: to,
    text,
    own: by === 'me',
  });
  const entryOf = (shot: LoggedShot | ReactElement): ReactNode =>
    'by' in shot ? (
      <ShotEntry shooter={names[shot.by]} shot={shot} tone={shot.by === 'me' ? 'good' : 'bad'} />
    ) : (
      shot
    );
  return (
    <ol>
      {interleave(shots, lines).map((entry) =>
        'shot' in entry ? (
          <Fragment key={entry.key}>{entryOf(entry.shot)}</Fragment>
        ) : entry.line.bounced ? (
          <li key={entry.key} className="bounce-entry">
            {toText(entry.line.bounced)}
          </li>
        ) : (
          <ChatEntry key={entry.key} {...said(entry.line)} />
        ),
      )}
    </ol>
  );
}

interface GameLogProps extends Omit<EntriesProps, 'lines'> {
  chat: ChatView<RaceLine> | undefined;
  /** What the shots belong to, and which one of those this is. */
  unit: 'match' | 'round' | 'melee';
  number: number;
  notice: Notice | undefined;
}

/** The latest shots and all of the chat, above the box to write in. */
export const GameLog = memo(function GameLog(props: GameLogProps): ReactNode {
  useLanguage();
  const { shots, chat, unit, number, opponent, notice } = props;
  const { send } = useActions();
  const lines = chat?.lines ?? [];
  const current = lines.filter((line) => line.match === number);
  // Their matches' shots are gone, so these lines follow none.
  const earlier = lines
    .filter((line) => line.match < number)
    .map((line) => ({ ...line, shots: 0 }));
  const lastSaid = lines.findLast(({ by, bounced }) => by === 'me' && !bounced);

  return (
    <section className="game-log stack">
      <header className="row">
        <h2 className="grow">{t('log.title')}</h2>
        {chat && <MuteButton hidden={chat.hidden} />}
      </header>
      <ScrollingLog label={t('log.label')} lastSaid={lastSaid?.id}>
        {earlier.length > 0 && (
          <>
            <Entries shots={[]} lines={earlier} opponent={opponent} />
            <p className="log-divider row muted">{t(`log.divider.${unit}`, { number })}</p>
          </>
        )}
        {shots.length + current.length === 0 && <p className="muted">{t('log.empty')}</p>}
        <Entries shots={shots} lines={current} opponent={opponent} />
      </ScrollingLog>
      {chat && (
        <MessageBox
          onSend={(text) => {
            send({ type: 'say', text });
          }}
          logged={lastSaid}
          notice={notice}
          closed={chat.open ? undefined : t('chat.closed')}
        />
      )}
    </section>
  );
});
