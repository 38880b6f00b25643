import type { ReactNode } from 'react';
import './switch.css';

interface SwitchProps {
  on: boolean;
  onChange: (on: boolean) => void;
  children: ReactNode;
}

export function Switch({ on, onChange, children }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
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
