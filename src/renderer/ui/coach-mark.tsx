import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import './coach-mark.css';

/** Says that the coach was on. Unless it is `inWords`, only a pointer or a screen reader finds `text`. */
export function CoachMark({ text, inWords }: { text: string; inWords?: boolean }): ReactNode {
  return inWords ? (
    <span className="coach-mark small muted">
      <Lightbulb /> {text}
    </span>
  ) : (
    <span className="coach-mark" role="img" aria-label={text} title={text}>
      <Lightbulb />
    </span>
  );
}
