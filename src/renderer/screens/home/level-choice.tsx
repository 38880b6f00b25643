import type { ReactNode } from 'react';
import { LEVELS } from '../../../game/computer/levels';
import { SegmentedControl } from '../../ui/segmented-control';
import { usePreference } from '../../store/use-preferences';

export function LevelChoice(): ReactNode {
  const [level, setLevel] = usePreference('level');
  return (
    <SegmentedControl label="Computer level" choices={LEVELS} value={level} onChange={setLevel} />
  );
}
