import { memo, type ReactNode } from 'react';
import './chat.css';

interface ChatEntryProps {
  speaker: string;
  text: string;
  /** The player said it. */
  own: boolean;
}

/** A line of chat as an item of a list. Whatever it holds is shown as text. */
export const ChatEntry = memo(function ChatEntry(props: ChatEntryProps): ReactNode {
  return (
    <li className="chat-entry" data-own={props.own}>
      <bdi className="truncated">{props.speaker}</bdi> <p dir="auto">{props.text}</p>
    </li>
  );
});
