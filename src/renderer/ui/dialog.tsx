import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { t } from '../text/language';
import './dialog.css';

/** Open for as long as it is rendered. The page behind it gets neither the focus nor any key. */
function Modal({ onCancel, ...props }: ComponentProps<'dialog'>): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      {...props}
      ref={ref}
      onCancel={(event) => {
        // React would pass it on to a sheet that this one was opened from.
        event.stopPropagation();
        onCancel?.(event);
      }}
      onKeyDown={(event) => {
        event.stopPropagation();
      }}
    />
  );
}

interface DialogProps {
  title: string;
  text: ReactNode;
  /** The label of the choice that changes nothing. It has the focus, and Escape makes it too. */
  cancel: string;
  onCancel: () => void;
  /** The other choices. */
  children: ReactNode;
}

/** A modal question. */
export function Dialog({ title, text, cancel, onCancel, children }: DialogProps): ReactNode {
  const id = useId();
  return (
    <Modal
      className="dialog panel"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onCancel={onCancel}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <p id={`${id}-text`} className="muted">
        {text}
      </p>
      <div className="row">
        <button type="button" onClick={onCancel}>
          {cancel}
        </button>
        {children}
      </div>
    </Modal>
  );
}

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal page that asks nothing. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const id = useId();
  return (
    <Modal className="sheet panel" aria-labelledby={id} onCancel={onClose}>
      <div className="row">
        <h2 id={id} className="grow">
          {title}
        </h2>
        <button type="button" className="compact" onClick={onClose}>
          <X /> {t('button.close')}
        </button>
      </div>
      {children}
    </Modal>
  );
}
