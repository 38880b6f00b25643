import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import type { Cell } from '../../game/cell';
import type { MatchView } from '../../machine/view';
import { useActions } from '../actions';
import { whyNotFire } from './aiming';
import { parseOrder, type Command } from './readback';
import { readBack } from './readback-match';
import { Reply } from './readback-reply';

interface TargetFormProps {
  match: MatchView;
  say?: (sentences: readonly string[]) => void;
}

function whyNotNow({ state, ending }: MatchView): string {
  if (ending) return 'The match is over.';
  return state === 'Setup' ? 'Firing begins after Ready.' : 'It is not your turn yet.';
}

/** Takes a cell in battle, and a command at any time. */
export function TargetForm({ match, say }: TargetFormProps): ReactNode {
  const { send, refuse } = useActions();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState('');
  const [reply, setReply] = useState<readonly string[]>();
  const myTurn = match.state === 'Attacking';
  const inBattle = match.state !== 'Setup' && !match.ending;

  function fire(cell: Cell): void {
    const objection = myTurn ? whyNotFire(match, cell) : whyNotNow(match);
    if (objection !== undefined) {
      refuse(objection);
      return;
    }
    send({ type: 'fire', cell });
    // The application will refuse a repeat, and the text stays to be corrected.
    if (!match.shots.some((shot) => shot.by === 'me' && shot.cell === cell)) setDraft('');
  }

  function ask(command: Command): void {
    const lines = readBack(command, match);
    send({ type: 'dismiss-notice' });
    setReply(lines);
    say?.(lines);
    setDraft('');
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setReply(undefined);
    const order = parseOrder(draft);
    if (!order.ok) refuse(order.message);
    else if (order.value.kind === 'fire') fire(order.value.cell);
    else ask(order.value);
  }

  function closeReply(): void {
    input.current?.focus();
    setReply(undefined);
  }

  return (
    <form
      className="target-form row"
      onSubmit={submit}
      onKeyDown={({ key }) => {
        if (key === 'Escape' && reply) closeReply();
      }}
      onBlur={({ currentTarget, relatedTarget }) => {
        // The reply may cover a board, so it goes when the player turns to something else.
        if (!currentTarget.contains(relatedTarget)) setReply(undefined);
      }}
    >
      <input
        ref={input}
        aria-label="Target"
        title={inBattle ? 'A cell, or help for the commands' : 'Type help for the commands'}
        placeholder={inBattle ? 'e.g. B7' : 'Type help'}
        autoComplete="off"
        spellCheck={false}
        value={draft}
        onChange={(event) => {
          setDraft(event.target.value);
        }}
      />
      {inBattle && (
        <button className="primary" aria-disabled={!myTurn}>
          Fire
        </button>
      )}
      {reply && <Reply lines={reply} onClose={closeReply} />}
    </form>
  );
}
