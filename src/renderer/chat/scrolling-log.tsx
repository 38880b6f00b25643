import { useLayoutEffect, useRef, type ReactNode } from 'react';
import './chat.css';

/** In pixels: this close to the end, the reader is taken to be following the game. */
const FOLLOWING_SLACK = 24;

const endOf = (box: Element): number => box.scrollHeight - box.clientHeight;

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
  const end = useRef(0);

  useLayoutEffect(() => {
    following.current = true;
  }, [lastSaid]);

  // To measure here would force a layout. An observer reports after the frame's own: once when it
  // starts, which is after each render, and again when a card beside the log shortens it.
  useLayoutEffect(() => {
    const box = log.current;
    if (!box) return;
    const observer = new ResizeObserver(() => {
      end.current = endOf(box);
      if (following.current) box.scrollTo({ top: end.current });
    });
    observer.observe(box);
    return () => {
      observer.disconnect();
    };
  });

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
        // Lines that came since the last frame have not been seen, so they were not scrolled from.
        const seenEnd = Math.min(end.current, endOf(currentTarget));
        following.current = seenEnd - currentTarget.scrollTop < FOLLOWING_SLACK;
      }}
    >
      {children}
    </div>
  );
}
