import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import './disclosure.css';

/** Keeps what few players need out of sight, behind a line that names it. */
export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div className="disclosure">
      <button
        type="button"
        className="compact quiet"
        aria-expanded={open}
        onClick={() => {
          setOpen(!open);
        }}
      >
        {open ? <ChevronDown /> : <ChevronRight />} {title}
      </button>
      {open && children}
    </div>
  );
}
