import { useLayoutEffect, useRef, type ReactNode } from 'react';
import './chat.css';

/** In pixels: this close to the end, the reader is taken to be following the game. */
const FOLLOWING_SLACK = 24;

const sizeOf = (box: Element): string => [box.clientWidth, box.clientHeight].join();

interface ScrollingLogProps {
  label: string;
  /** The id of the player's own latest line. Saying another returns them to the end. */
  lastSaid?: number;
  children: ReactNode;
}

/** Keeps its end in view, unless the player has scrolled back to read. */
export function ScrollingLog({ label, lastSaid, children }: ScrollingLogProps): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const size = useRef('');

  useLayoutEffect(() => {
    following.current = true;
  }, [lastSaid]);

  function follow(): void {
    if (!log.current) return;
    size.current = sizeOf(log.current);
    if (following.current) log.current.scrollTo({ top: log.current.scrollHeight });
  }
  useLayoutEffect(follow);
  // A card or a counter that appears beside the log shortens it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return () => {
      observer.disconnect();
    };
  }, []);

  // Shots and lines are announced as they happen, so the log itself keeps quiet.
  return (
    <div
      ref={log}
      className="scrolling-log"
      role="log"
      aria-label={label}
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget }) => {
        // Resizing scrolls too, before the observer hears of it, and is not the reader's doing.
        if (sizeOf(currentTarget) !== size.current) return;
        const { scrollHeight, scrollTop, clientHeight } = currentTarget;
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_SLACK;
      }}
    >
      {children}
    </div>
  );
}
