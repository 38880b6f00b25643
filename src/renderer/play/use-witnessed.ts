import { useState } from 'react';

/** False for a game that was already over when its screen appeared, as on coming back from Review. */
export function useWitnessed(game: number, isOver: boolean): boolean {
  const [overOnArrival] = useState(isOver ? game : undefined);
  return overOnArrival !== game;
}
