import type { ReactNode } from 'react';
import { LEVELS } from '../../../game/computer/levels';
import { Segments } from '../../ui/segmented-control';
import { usePreference } from '../../store/use-preferences';

export function LevelChoice(): ReactNode {
  const [level, setLevel] = usePreference('level');
  return <Segments label="Computer level" choices={LEVELS} value={level} onChange={setLevel} />;
}
