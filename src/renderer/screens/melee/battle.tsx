import { use, useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import type { Cell } from '../../../game/cell';
import type { PlayerIndex } from '../../../game/melee/battle';
import type { MeleeView } from '../../../machine/api/melee-view';
import { takesText } from '../../input/controls';
import { TouchAimContext } from '../../input/touch-aim';
import { useActions } from '../../store/use-actions';
import { FleetTiles } from './fleet-tiles';
import { LargeBoard } from './large-board';
import { ownFirst } from './players';
import type { Report } from './reports';
import { targetsOf } from './targets';

interface BattleProps {
  melee: MeleeView;
  reports: readonly Report[];
  /** The one player whose board is shown large. */
  enlarged: PlayerIndex | undefined;
  onEnlarge: (player: PlayerIndex | undefined) => void;
  onFire: (cell: Cell) => void;
}

/** The small boards and the large one, from the start of a melee to its end. */
export function Battle({ melee, reports, enlarged, onEnlarge, onFire }: BattleProps): ReactNode {
  const { state, players, pick } = melee;
  const { send } = useActions();
  const [hovered, setHovered] = useState<Cell>();
  const pointedAt = use(TouchAimContext).cell ?? hovered;
  const targets = useMemo(() => targetsOf(players), [players]);

  const isAiming = state === 'Aiming';
  const aim =
    pointedAt !== undefined && targets[pointedAt]?.reach !== 'none' ? pointedAt : undefined;
  useEffect(() => {
    if (isAiming) send({ type: 'aim', cell: aim });
  }, [isAiming, aim, reports.length, send]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, altKey, metaKey } = event;
    if (!/^\d$/.test(key) || Number(key) > players.length) return;
    if (ctrlKey || altKey || metaKey || takesText(target)) return;
    event.preventDefault();
    const [player] = ownFirst(players)[Number(key) - 1] ?? [];
    onEnlarge(player === enlarged ? undefined : player);
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
    };
  }, []);

  return (
    <>
      <FleetTiles
        melee={melee}
        aim={isAiming ? pointedAt : pick}
        enlarged={enlarged}
        onEnlarge={onEnlarge}
      />
      <LargeBoard
        {...{ melee, reports, targets, enlarged, onFire }}
        onAim={setHovered}
        onShowAll={() => {
          onEnlarge(undefined);
        }}
      />
    </>
  );
}
