import { createContext, useEffect, useMemo, useState } from 'react';
import type { Cell } from '../../game/cell';

/** The cell that a finger has aimed at. The board shows it, and so does the Target box. */
export interface TouchAim {
  readonly cell: Cell | undefined;
  readonly setCell: (cell: Cell | undefined) => void;
}

export const TouchAimContext = createContext<TouchAim>({
  cell: undefined,
  setCell: () => undefined,
});

/** A player who comes back from a locked screen or another app has to aim again. */
export function useTouchAimState(): TouchAim {
  const [cell, setCell] = useState<Cell>();
  useEffect(() => {
    function forget(): void {
      setCell(undefined);
    }
    document.addEventListener('visibilitychange', forget);
    return () => {
      document.removeEventListener('visibilitychange', forget);
    };
  }, []);
  return useMemo(() => ({ cell, setCell }), [cell]);
}
