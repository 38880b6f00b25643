import { LockKeyhole } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { sentence, type Sentence } from '../../game/sentence';
import { toElements } from '../text/language';
import { shownLine } from '../text/phrases';
import { useLanguage } from '../text/use-language';
import './chat.css';

interface ChatEntryProps {
  speaker: string;
  /** The one person whom it was for, if it is private. */
  hearer: string | Sentence | undefined;
  text: string;
  /** The player said it. */
  own: boolean;
}

/** A line of chat as an item of a list. Whatever it holds is shown as text. */
export const ChatEntry = memo(function ChatEntry(props: ChatEntryProps): ReactNode {
  useLanguage();
  return (
    <li className="chat-entry" data-own={props.own} data-private={props.hearer !== undefined}>
      <bdi className="truncated">{props.speaker}</bdi>{' '}
      {props.hearer !== undefined && (
        <span className="privacy">
          <LockKeyhole /> {toElements(sentence('chat.private-to', { player: props.hearer }))}{' '}
        </span>
      )}
      <p dir="auto">{shownLine(props.text)}</p>
    </li>
  );
});
