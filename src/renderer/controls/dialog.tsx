import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import './dialog.css';

interface DialogProps {
  title: string;
  text: ReactNode;
  /** The label of the choice that changes nothing. It has the focus, and Escape makes it too. */
  cancel: string;
  onCancel: () => void;
  /** The other choices. */
  children: ReactNode;
}

/** A modal question, open for as long as it is rendered. */
export function Dialog({ title, text, cancel, onCancel, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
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
    </dialog>
  );
}
