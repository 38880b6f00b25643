import { LockKeyhole } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import { toElements } from '../text/language';
import { shownLine } from '../text/phrases';
import { useLanguage } from '../text/use-language';
import './chat.css';

interface ChatEntryProps {
  speaker: string;
  /** The one person whom it was for, if it is private. */
  hearer: string | undefined;
  text: string;
  /** The player said it. */
  own: boolean;
}

/** A line of chat as an item of a list. Whatever it holds is shown as text. */
export const ChatEntry = memo(function ChatEntry(props: ChatEntryProps): ReactNode {
  useLanguage();
  const { hearer: player, own } = props;
  return (
    <li className="chat-entry" data-own={own} data-private={player !== undefined}>
      <bdi className="truncated">{props.speaker}</bdi>{' '}
      {player !== undefined && (
        <span className="privacy">
          <LockKeyhole />{' '}
          {toElements(
            own ? sentence('chat.private-to', { player }) : sentence('chat.private-to-you'),
          )}{' '}
        </span>
      )}
      <p dir="auto">{shownLine(props.text)}</p>
    </li>
  );
});
