import { useState, type ReactNode, type SubmitEvent } from 'react';
import { parseCell } from '../../game/cell';
import type { MatchView } from '../../machine/view';
import { useActions } from '../actions';

export function TargetForm({ match }: { match: MatchView }): ReactNode {
  const { send, refuse } = useActions();
  const [draft, setDraft] = useState('');
  const myTurn = match.state === 'Attacking';

  function fire(event: SubmitEvent): void {
    event.preventDefault();
    const parsed = parseCell(draft);
    if (!parsed.ok) {
      refuse(parsed.message);
    } else if (!myTurn) {
      refuse('It is not your turn yet.');
    } else {
      const cell = parsed.value;
      send({ type: 'fire', cell });
      // The application will refuse a repeat, and the text stays to be corrected.
      if (!match.shots.some((shot) => shot.by === 'me' && shot.cell === cell)) setDraft('');
    }
  }

  return (
    <form className="target-form row" onSubmit={fire}>
      <input
        aria-label="Target"
        placeholder="e.g. B7"
        autoComplete="off"
        spellCheck={false}
        value={draft}
        onChange={(event) => {
          setDraft(event.target.value);
        }}
      />
      <button className="primary" aria-disabled={!myTurn}>
        Fire
      </button>
    </form>
  );
}
