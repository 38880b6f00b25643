import { useEffect, useRef } from 'react';
import type { MatchView } from '../../machine/view';
import { announcementsOf } from './announcements';

/** Says what each new View of a match brings. */
export function useCommentary(match: MatchView, say: (sentences: string[]) => void): void {
  const told = useRef<MatchView>(undefined);
  useEffect(() => {
    say(announcementsOf(told.current, match));
    told.current = match;
  }, [match, say]);
}
