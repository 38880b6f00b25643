import { useRef, useState, type ReactNode } from 'react';
import { useActions } from '../store/use-actions';
import { Form } from '../ui/form';
import { TextBox } from '../ui/text-box';
import type { Gunnery } from './fire-control';
import { parseOrder, type Command } from '../commands/parse';
import { Reply } from '../commands/reply';

interface TargetFormProps extends Gunnery {
  say: (sentences: readonly string[]) => void;
}

/** Takes a cell in battle, and a command at any time. A refused cell stays to be corrected. */
export function TargetForm({ trigger, fire, readBack, say }: TargetFormProps): ReactNode {
  const { send, refuse } = useActions();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState('');
  const [reply, setReply] = useState<readonly string[]>();
  const inBattle = trigger !== 'none';

  function ask(command: Command): void {
    const lines = readBack(command);
    send({ type: 'dismiss-notice' });
    setReply(lines);
    say(lines);
    setDraft('');
  }

  function submit(): void {
    setReply(undefined);
    const order = parseOrder(draft);
    if (!order.ok) refuse(order.message);
    else if (order.value.kind !== 'fire') ask(order.value);
    else if (fire(order.value.cell)) setDraft('');
  }

  function closeReply(): void {
    input.current?.focus();
    setReply(undefined);
  }

  return (
    <Form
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
      <TextBox
        ref={input}
        aria-label="Target"
        title={inBattle ? 'A cell, or help for the commands' : 'Type help for the commands'}
        placeholder={inBattle ? 'e.g. B7' : 'Type “help”'}
        value={draft}
        onChange={setDraft}
      />
      {inBattle && (
        <button className="primary" aria-disabled={trigger === 'locked'}>
          Fire
        </button>
      )}
      {reply && <Reply lines={reply} onClose={closeReply} />}
    </Form>
  );
}
