import { Layers } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import type { Cell } from '../../../game/cell';
import { MELEE_RULES, type PlayerIndex } from '../../../game/melee/battle';
import { sentence } from '../../../game/sentence';
import { sunkShips } from '../../../game/shots';
import type { MeleeView } from '../../../machine/api/melee-view';
import { Board } from '../../board/board';
import { cellDisplays, type CellDisplay } from '../../board/cell-display';
import { CellOutline, TargetMarker } from '../../board/crosshair';
import { Effects } from '../../board/effects/effects';
import type { Scene } from '../../board/effects/plan';
import { SINKING_MS, cssTime } from '../../board/effects/timing';
import { FleetStatus } from '../../board/fleet-status';
import { FleetPicture } from '../../play/fleet-picture';
import { t, toElements } from '../../text/language';
import { PickClock } from './pick-clock';
import type { Report } from './reports';
import { SinkingBanner } from './sinking-banner';
import { TargetLegend, TargetMap } from './target-map';
import { describeTarget, type Target } from './targets';
import './large-board.css';

interface LargeBoardProps {
  melee: MeleeView;
  reports: readonly Report[];
  targets: readonly Target[];
  /** The one player whose board it shows. Otherwise it shows all rivals' in one. */
  enlarged: PlayerIndex | undefined;
  onShowAll: () => void;
  onAim: (cell: Cell | undefined) => void;
  onFire: (cell: Cell) => void;
}

const displayOf = ({ reach }: Target): CellDisplay => ({
  mark: reach === 'none' ? 'explored' : 'unexplored',
  ship: undefined,
  blank: 'unexplored',
});

/** On all rivals' boards in one, only the player's own picks fly, and nothing smokes. */
function sceneOfPicks(reports: readonly Report[]): Pick<Scene, 'shots' | 'smoking'> {
  const picks = reports.flatMap(({ mine }) => mine ?? []);
  const shots = picks.map(({ cell, hits }) => ({ cell, result: hits ? 'hit' : 'miss' }) as const);
  return { shots, smoking: [] };
}

/** The board to aim on. It is one grid whatever it shows, so that it keeps the focus and the cursor. */
export function LargeBoard(props: LargeBoardProps): ReactNode {
  const { melee, reports, targets, enlarged, onShowAll, onAim, onFire } = props;
  const { state, players, pick, secondsToPick } = melee;
  const picture = useRef<HTMLDivElement>(null);
  const owner = enlarged === undefined ? undefined : players[enlarged];
  const whose = owner?.me ? 'own' : 'enemy';
  const [shots, fleet] = [owner?.shots, owner?.me ? melee.fleet : owner?.fleet];
  const mayFire = state === 'Aiming' && whose === 'enemy';

  const shown = useMemo(() => {
    const seen = shots ? { shots } : sceneOfPicks(reports);
    const scene: Scene = { whose, rules: MELEE_RULES, aimed: undefined, surfaced: [], ...seen };
    if (shots) {
      const blank = whose === 'own' ? 'water' : 'unexplored';
      return { scene, cells: cellDisplays(shots, fleet ?? sunkShips(shots), blank) };
    }
    return { scene, cells: targets.map(displayOf) };
  }, [whose, shots, fleet, reports, targets]);
  const descriptions = shots ? undefined : targets.map((target) => describeTarget(target, players));

  function lookAway(): void {
    onAim(undefined);
  }

  return (
    <section
      className="board-panel large-board"
      data-whose={whose}
      style={cssTime('--sunk', SINKING_MS)}
    >
      <header>
        <h2 className="truncated">
          {owner && !owner.me
            ? toElements(sentence('board.title.named', { player: owner.name }))
            : t(`board.title.${whose}`)}
        </h2>
        {owner && (
          <button type="button" className="compact" aria-keyshortcuts="0" onClick={onShowAll}>
            <Layers /> {t('melee.all-rivals')}
          </button>
        )}
        {state === 'Aiming' && secondsToPick !== undefined && <PickClock seconds={secondsToPick} />}
      </header>
      <Board
        label={t(`board.title.${whose}`)}
        cells={shown.cells}
        descriptions={descriptions}
        mode={mayFire ? 'aiming' : whose === 'enemy' && pick !== undefined ? 'watching' : undefined}
        autoFocus
        onAim={whose === 'enemy' ? onAim : undefined}
        onChoose={mayFire ? onFire : undefined}
        gestures={{ onMouseLeave: lookAway, onBlurCapture: lookAway }}
        pictureRef={picture}
        overlay={
          <>
            <Effects key={enlarged} scene={shown.scene} picture={picture} noBanner />
            <SinkingBanner reports={reports} />
          </>
        }
      >
        {shots ? (
          <FleetPicture shots={shots} fleet={fleet} />
        ) : (
          <TargetMap targets={targets} latest={melee.volleys.at(-1)} />
        )}
        {pick !== undefined && whose === 'enemy' && (
          <>
            <CellOutline cell={pick} />
            <TargetMarker cell={pick} />
          </>
        )}
      </Board>
      {shots ? (
        <FleetStatus
          label={t(`board.ships.${whose}`)}
          ships={MELEE_RULES.ships}
          sunk={sunkShips(shots)}
        />
      ) : (
        <TargetLegend rival={players.findIndex(({ me }) => !me)} />
      )}
    </section>
  );
}
