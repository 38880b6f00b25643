import { Crosshair } from 'lucide-react';
import { use, useRef, useState, type ReactNode } from 'react';
import { formatCell } from '../../game/cell';
import { TouchAimContext } from '../input/touch-aim';
import { useWording } from '../input/use-wording';
import { useActions } from '../store/use-actions';
import { Form } from '../ui/form';
import { TextBox } from '../ui/text-box';
import type { FireControl } from './fire-control';
import { parseTypedInput, type Command } from '../commands/parse';
import { Reply } from '../commands/reply';
import { t } from '../text/language';

interface TargetFormProps extends FireControl {
  say: (sentences: readonly string[]) => void;
}

/**
 * Takes a cell in battle, and a command at any time. A refused cell stays to be corrected. A cell
 * that a finger has aimed at takes the place of whatever was typed.
 */
export function TargetForm(props: TargetFormProps): ReactNode {
  const { game, fireButton, fire, runCommand, say } = props;
  const { send, showError } = useActions();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState('');
  const [reply, setReply] = useState<readonly string[]>();
  const [draftGame, setDraftGame] = useState(game);
  const inBattle = fireButton !== 'none';
  const worded = useWording();
  const aim = use(TouchAimContext);
  const text = aim.cell === undefined ? draft : formatCell(aim.cell);
  if (aim.cell !== undefined && draft !== '') setDraft('');

  // Not by a `key`, which would drop the focus.
  if (draftGame !== game) {
    setDraftGame(game);
    setDraft('');
    setReply(undefined);
  }

  function write(next: string): void {
    aim.setCell(undefined);
    setDraft(next);
  }

  function ask(command: Command): void {
    const lines = runCommand(command);
    send({ type: 'dismiss-notice' });
    setReply(lines);
    say(lines);
    setDraft('');
  }

  function submit(): void {
    setReply(undefined);
    const order = parseTypedInput(text);
    if (!order.ok) showError(worded(order));
    else if (order.value.kind !== 'fire') ask(order.value);
    else if (fire(order.value.cell)) write('');
  }

  function closeReply(): void {
    input.current?.focus();
    setReply(undefined);
  }

  return (
    <Form
      className="target-form row"
      data-aimed={text !== ''}
      data-idle={!inBattle || undefined}
      onSubmit={submit}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !reply) return;
        event.preventDefault();
        closeReply();
      }}
      onBlur={({ currentTarget, relatedTarget }) => {
        // The reply may cover a board, so it goes when the player turns to something else.
        if (!currentTarget.contains(relatedTarget)) setReply(undefined);
      }}
    >
      <TextBox
        ref={input}
        dir="auto"
        data-takes="cells"
        aria-label={t('target.label')}
        title={inBattle ? t('target.hint-in-battle') : t('target.hint')}
        placeholder={inBattle ? t('target.example-in-battle') : t('target.example')}
        value={text}
        onChange={write}
      />
      {inBattle && (
        <button className="primary" aria-disabled={fireButton === 'locked'}>
          <Crosshair /> {t('target.fire')}
        </button>
      )}
      {reply && <Reply lines={reply} onClose={closeReply} />}
    </Form>
  );
}
