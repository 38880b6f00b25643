import type { ReactNode } from 'react';
import { LEVELS } from '../../game/computer/levels';
import { Segments } from '../controls/segments';
import { usePreference } from '../preferences';

export function LevelChoice(): ReactNode {
  const [level, setLevel] = usePreference('level');
  return <Segments label="Computer level" choices={LEVELS} value={level} onChange={setLevel} />;
}
