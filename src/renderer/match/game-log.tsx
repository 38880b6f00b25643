import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatCell, type Cell } from '../../game/cell';
import type { ShotResult } from '../../game/waters';
import type { LoggedShot } from '../../machine/view';
import './game-log.css';

/** In pixels: this close to the end, the reader is taken to be following the game. */
const FOLLOWING_SLACK = 24;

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

export function GameLog(props: { shots: readonly LoggedShot[]; opponent: string }): ReactNode {
  const { shots, opponent } = props;
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  // After every render, since a card that appears above the log also shortens it.
  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo({ top: log.current.scrollHeight });
  });

  return (
    <section className="game-log stack">
      <h2>Log</h2>
      {/* The prompt speaks each shot, so the log keeps quiet. */}
      <div
        ref={log}
        role="log"
        aria-label="Game log"
        aria-live="off"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_SLACK;
        }}
      >
        {shots.length === 0 && <p className="muted">No shots yet.</p>}
        <ol>
          {shots.map((shot, index) => (
            <ShotEntry
              key={index}
              shooter={shot.by === 'me' ? 'You' : opponent}
              cell={shot.cell}
              result={shot.result}
              words={wordsFor(shot)}
            />
          ))}
        </ol>
      </div>
    </section>
  );
}
