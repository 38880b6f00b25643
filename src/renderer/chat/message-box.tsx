import { SendHorizontal } from 'lucide-react';
import { useEffect, useId, useReducer, type ReactNode } from 'react';
import { MAX_CHAT_LENGTH, checkChat } from '../../game/chat';
import { sentence } from '../../game/sentence';
import { cleanText } from '../../game/text';
import type { Notice } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { toElements, t } from '../text/language';
import { Form } from '../ui/form';
import { EMPTY_OUTBOX, outboxAfter } from './outbox';
import { PhraseButtons } from './phrase-buttons';
import './chat.css';

/** The counter shows from this many code points on. */
const COUNTED_FROM = MAX_CHAT_LENGTH - 100;

interface MessageBoxProps {
  onSend: (text: string) => void;
  /** The player's own latest line in the log, which shows that it was accepted. */
  logged: { readonly id: number; readonly text: string; readonly to?: string } | undefined;
  /** One that comes while a line is not yet logged puts that line back in the box. */
  notice: Notice | undefined;
  /** Why nothing can be sent any more. */
  closed?: string;
}

export function MessageBox({ onSend, logged, notice, closed }: MessageBoxProps): ReactNode {
  const { showError } = useActions();
  const [{ draft }, dispatch] = useReducer(outboxAfter, EMPTY_OUTBOX);
  const noteId = useId();
  const length = Array.from(cleanText(draft, Infinity)).length;
  const isClosed = closed !== undefined;
  const isTooLong = length > MAX_CHAT_LENGTH;
  const counter = sentence(isTooLong ? 'chat.counter-over' : 'count-of', {
    count: length,
    total: MAX_CHAT_LENGTH,
  });

  // In this order, since one View may bring both the line and a notice about something else.
  useEffect(() => {
    if (logged?.text === undefined) return;
    dispatch({ type: 'logged', text: logged.text, whispered: logged.to !== undefined });
  }, [logged?.id, logged?.text, logged?.to]);
  useEffect(() => {
    if (notice?.id !== undefined) dispatch({ type: 'noticed' });
  }, [notice?.id]);

  function submit(): void {
    if (isClosed) return;
    const line = checkChat(draft);
    if (line.ok) {
      dispatch({ type: 'sent', text: line.value });
      onSend(line.value);
    } else {
      showError(line);
    }
  }

  return (
    <Form className="message-box" onSubmit={submit}>
      {/* Not `disabled`, which would drop the focus and put the draft out of reach. */}
      <input
        aria-label={t('chat.box')}
        aria-describedby={noteId}
        aria-disabled={isClosed}
        aria-invalid={isTooLong}
        placeholder={isClosed ? undefined : t('chat.placeholder')}
        data-takes="words"
        dir="auto"
        autoComplete="off"
        enterKeyHint="send"
        readOnly={isClosed}
        value={draft}
        onChange={(event) => {
          dispatch({ type: 'typed', text: event.target.value });
        }}
      />
      <button aria-label={t('chat.send')} title={t('chat.send')} aria-disabled={isClosed}>
        <SendHorizontal />
      </button>
      <p id={noteId} className="small muted">
        {closed ?? (length >= COUNTED_FROM && toElements(counter))}
      </p>
      <PhraseButtons onSend={onSend} unavailable={isClosed} />
    </Form>
  );
}
