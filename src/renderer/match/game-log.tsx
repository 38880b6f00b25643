import { memo, type ReactNode } from 'react';
import { formatCell, type Cell } from '../../game/cell';
import type { ShotResult } from '../../game/waters';
import type { ChatLine, LoggedShot, MatchView, Notice } from '../../machine/view';
import { useActions } from '../actions';
import { ChatEntry } from '../chat/chat-entry';
import { interleave } from '../chat/interleave';
import { MessageBox } from '../chat/message-box';
import { MuteButton } from '../chat/mute-button';
import { ScrollingLog } from '../chat/scrolling-log';
import './game-log.css';

interface ShotEntryProps {
  shooter: string;
  cell: Cell;
  result: ShotResult;
  words: string;
}

const ShotEntry = memo(function ShotEntry({ shooter, cell, result, words }: ShotEntryProps) {
  return (
    <li className="shot-entry" data-result={result}>
      <bdi className="truncated muted">{shooter}</bdi> <strong>{formatCell(cell)}</strong>{' '}
      <span>{words}</span>
    </li>
  );
});

function wordsFor(shot: LoggedShot): string {
  if (shot.result === 'sunk') return `Sank ${shot.ship.name}`;
  return shot.result === 'hit' ? 'Hit' : 'Miss';
}

interface EntriesProps {
  shots: readonly LoggedShot[];
  lines: readonly ChatLine[];
  opponent: string;
}

function Entries({ shots, lines, opponent }: EntriesProps): ReactNode {
  const names = { me: 'You', opponent };
  return (
    <ol>
      {interleave(shots, lines).map((entry) =>
        'shot' in entry ? (
          <ShotEntry
            key={entry.key}
            shooter={names[entry.shot.by]}
            cell={entry.shot.cell}
            result={entry.shot.result}
            words={wordsFor(entry.shot)}
          />
        ) : (
          <ChatEntry
            key={entry.key}
            speaker={names[entry.line.by]}
            text={entry.line.text}
            own={entry.line.by === 'me'}
          />
        ),
      )}
    </ol>
  );
}

/** This match's shots and the whole series' chat, above the box to write in. */
export function GameLog({ match, notice }: { match: MatchView; notice?: Notice }): ReactNode {
  const { send } = useActions();
  const { shots, chat, number, opponent } = match;
  const lines = chat?.lines ?? [];
  const current = lines.filter((line) => line.match === number);
  // Their matches' shots are gone, so these lines follow none.
  const earlier = lines
    .filter((line) => line.match < number)
    .map((line) => ({ ...line, shots: 0 }));
  const lastSaid = lines.findLast(({ by }) => by === 'me');

  return (
    <section className="game-log stack">
      <header className="row">
        <h2 className="grow">Log</h2>
        {chat && <MuteButton hidden={chat.hidden} />}
      </header>
      <ScrollingLog label="Game log" lastSaid={lastSaid?.id}>
        {earlier.length > 0 && (
          <>
            <Entries shots={[]} lines={earlier} opponent={opponent.name} />
            <p className="log-divider row muted">Match {number}</p>
          </>
        )}
        {shots.length + current.length === 0 && <p className="muted">No shots yet.</p>}
        <Entries shots={shots} lines={current} opponent={opponent.name} />
      </ScrollingLog>
      {chat && (
        <MessageBox
          onSend={(text) => {
            send({ type: 'say', text });
          }}
          logged={lastSaid}
          notice={notice}
          closed={chat.open ? undefined : 'Chat is closed: nobody is left to read it.'}
        />
      )}
    </section>
  );
}
