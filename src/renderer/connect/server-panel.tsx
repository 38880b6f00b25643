import { ChevronDown, Globe } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';

interface ServerPanelProps {
  title: string;
  /** A server is in use already, as it may be after a reload. */
  inUse: boolean;
  children: ReactNode;
}

/** A panel that stays folded until it is wanted, since most games need no server. */
export function ServerPanel({ title, inUse, children }: ServerPanelProps): ReactNode {
  const [open, setOpen] = useState(inUse);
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
          <Globe /> <span className="grow">{title}</span> <ChevronDown />
        </button>
      </h2>
      {open && children}
    </section>
  );
}
