import { MessageSquare, MessageSquareOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { IntentButton } from '../ui/intent-button';
import { usePreferences } from '../store/use-preferences';
import { t } from '../text/language';
import './chat.css';

/** `hidden` is how many lines muting has left out. */
export function MuteButton({ hidden }: { hidden: number }): ReactNode {
  const muted = !usePreferences().chat;
  return (
    <>
      {muted && (
        <span className="muted">
          {hidden > 0 ? t('chat.hidden', { count: hidden }) : t('chat.muted')}
        </span>
      )}
      <IntentButton
        intent={{ type: 'prefer', change: { chat: muted } }}
        className="mute-button quiet compact"
        aria-label={t('chat.mute')}
        aria-pressed={muted}
        title={muted ? t('chat.show-meaning') : t('chat.hide-meaning')}
      >
        {muted ? <MessageSquareOff /> : <MessageSquare />}
        {!muted && t('chat.mute')}
      </IntentButton>
    </>
  );
}
