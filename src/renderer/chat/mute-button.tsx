import { MessageSquare, MessageSquareOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { IntentButton } from '../ui/intent-button';
import { usePreferences } from '../store/use-preferences';
import './chat.css';

/** `hidden` is how many lines muting has left out. */
export function MuteButton({ hidden }: { hidden: number }): ReactNode {
  const muted = !usePreferences().chat;
  return (
    <>
      {muted && <span className="muted">{hidden > 0 ? `${String(hidden)} hidden` : 'Muted'}</span>}
      <IntentButton
        intent={{ type: 'prefer', change: { chat: muted } }}
        className="mute-button quiet compact"
        aria-label="Mute chat"
        aria-pressed={muted}
        title={muted ? 'Show what others say' : 'Hide what others say'}
      >
        {muted ? <MessageSquareOff /> : <MessageSquare />}
        {!muted && 'Mute'}
      </IntentButton>
    </>
  );
}
