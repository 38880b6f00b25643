import { useState, type ReactNode } from 'react';
import { Sheet } from './dialog';

export function SheetButton({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const toggle = (): void => {
    setOpen(!open);
  };
  return (
    <>
      <button type="button" className="compact quiet" aria-haspopup="dialog" onClick={toggle}>
        {title}
      </button>
      {open && (
        <Sheet title={title} onClose={toggle}>
          {children}
        </Sheet>
      )}
    </>
  );
}
