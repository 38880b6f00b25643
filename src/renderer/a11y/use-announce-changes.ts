import { useEffect, useRef } from 'react';
import type { AnnouncementRule } from './announcement-rules';

/** Says what each new View of a match or a race brings. */
export function useAnnounceChanges<Seen>(
  view: Seen,
  commentary: AnnouncementRule<Seen>,
  say: (sentences: string[]) => void,
): void {
  const told = useRef<Seen>(undefined);
  useEffect(() => {
    say(commentary(told.current, view));
    told.current = view;
  }, [view, commentary, say]);
}
