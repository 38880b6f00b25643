import type { ReactNode } from 'react';
import './switch.css';

interface SwitchProps {
  on: boolean;
  onChange: (on: boolean) => void;
  /** The id of a line that explains it. */
  describedBy?: string;
  children: ReactNode;
}

export function Switch({ on, onChange, describedBy, children }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      aria-describedby={describedBy}
      className="switch compact quiet"
      onClick={() => {
        onChange(!on);
      }}
    >
      {children}
      <span className="switch-track" />
    </button>
  );
}
