import { ChevronDown } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';

interface FoldedPanelProps {
  title: string;
  icon: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A panel beside a menu, which shows only its title until it is wanted. */
export function FoldedPanel({ title, icon, startsOpen, children }: FoldedPanelProps): ReactNode {
  const [open, setOpen] = useState(startsOpen ?? false);
  const id = useId();
  return (
    <section className="side-panel panel stack" aria-labelledby={id}>
      <h2 id={id}>
        <button
          type="button"
          className="quiet"
          aria-expanded={open}
          onClick={() => {
            setOpen(!open);
          }}
        >
          {icon} <span className="grow">{title}</span> <ChevronDown />
        </button>
      </h2>
      {open && children}
    </section>
  );
}
