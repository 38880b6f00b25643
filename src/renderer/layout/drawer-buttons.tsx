import { Menu, MessageCircle, ScrollText, X } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode, type Ref } from 'react';
import type { RaceLine } from '../../machine/api/race-view';
import type { ChatView } from '../../machine/api/view';
import { shownName, t } from '../text/language';
import { shownLine } from '../text/phrases';

/** What a handheld screen keeps folded away: the title bar's buttons, and the side column. */
export type Drawer = 'menu' | 'side';

const PREVIEW_MS = 5000;

export interface Talk {
  chat?: ChatView<RaceLine>;
  /** Who says the lines that name no speaker. */
  opponent?: string;
}

/** A new line, for a few seconds. The live region has already spoken it. */
function Preview({ speaker, text }: { speaker: string; text: string }): ReactNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setOver, PREVIEW_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  if (isOver) return null;
  return (
    <p className="chat-preview" aria-hidden>
      <bdi className="truncated">{shownName(speaker)}</bdi>{' '}
      <span dir="auto">{shownLine(text)}</span>
    </p>
  );
}

interface DrawerButtonsProps extends Talk {
  open: Drawer | undefined;
  onToggle: (drawer: Drawer) => void;
  menuRef: Ref<HTMLButtonElement>;
}

export function DrawerButtons(props: DrawerButtonsProps): ReactNode {
  const { chat, opponent = '', open, onToggle, menuRef } = props;
  const unreadId = useId();
  const heard = chat?.lines.filter(({ by }) => by !== 'me') ?? [];
  const lastId = heard.at(-1)?.id ?? 0;
  const [readId, setReadId] = useState(lastId);
  if (open === 'side' && readId < lastId) setReadId(lastId);
  const unread = heard.filter(({ id }) => id > readId);
  const latest = unread.at(-1);

  const toggling = (drawer: Drawer) => ({
    className: 'quiet',
    'aria-expanded': open === drawer,
    onClick: () => {
      onToggle(drawer);
    },
  });

  return (
    <div className="drawer-buttons">
      <button
        type="button"
        aria-label={t(chat ? 'drawer.chat' : 'log.title')}
        aria-describedby={unreadId}
        {...toggling('side')}
      >
        {open === 'side' ? <X /> : chat ? <MessageCircle /> : <ScrollText />}
        {latest && <span className="unread-count">{unread.length}</span>}
      </button>
      <span id={unreadId} hidden>
        {latest && t('drawer.unread', { count: unread.length })}
      </span>
      <button ref={menuRef} type="button" aria-label={t('drawer.menu')} {...toggling('menu')}>
        {open === 'menu' ? <X /> : <Menu />}
      </button>
      {latest && <Preview key={latest.id} speaker={latest.from ?? opponent} text={latest.text} />}
    </div>
  );
}
