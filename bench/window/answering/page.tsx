import { useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

declare const next: (count: number) => Promise<number>;

function Counter(): ReactNode {
  const [count, setCount] = useState(0);
  return (
    <button
      type="button"
      aria-label={`Answer ${String(count)}`}
      onClick={() => void next(count).then(setCount)}
    >
      {count}
    </button>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<Counter />);
