import { useEffect, useRef } from 'react';
import type { Topic } from './announcement-rules';

/** Says what each new View of a match or a race brings. */
export function useCommentary<Seen>(
  view: Seen,
  commentary: Topic<Seen>,
  say: (sentences: string[]) => void,
): void {
  const told = useRef<Seen>(undefined);
  useEffect(() => {
    say(commentary(told.current, view));
    told.current = view;
  }, [view, commentary, say]);
}
