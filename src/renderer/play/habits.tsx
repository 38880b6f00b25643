import { Footprints } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { CELLS } from '../../game/cell';
import { FEWEST_GAMES, OPENING_SHOTS, type HabitMap } from '../../game/habits';
import type { Result } from '../../game/result';
import type { HabitsView } from '../../machine/api/history-view';
import { Board } from '../board/board';
import { cellDisplays } from '../board/cell-display';
import { likeliestCells } from '../board/heat';
import { HeatGradient } from '../board/heat-map';
import { useActions } from '../store/use-actions';
import { t, toText } from '../text/language';
import { Sheet } from '../ui/dialog';
import './habits.css';

const OPEN_SEA = cellDisplays([], [], 'water');

interface HabitPanelProps {
  of: 'hiding' | 'firing';
  map: HabitMap<unknown>;
  /** The habit and its cure, if there is one. */
  advice?: readonly [finding: string, cure: string];
}

function HabitPanel({ of, map: { games, counts }, advice }: HabitPanelProps): ReactNode {
  const id = useId();
  const chances = counts.map((count) => count / Math.max(1, games));
  const isEarly = games < FEWEST_GAMES;
  const likeliest = isEarly ? [] : likeliestCells(chances, OPEN_SEA);
  const [finding, cure] =
    advice ??
    (isEarly
      ? [t('habits.too-few'), t(`habits.${of}.play-more`, { count: FEWEST_GAMES - games })]
      : [t('habits.none', { games }), t('habits.keep-it-up')]);
  return (
    <section className="habit" aria-labelledby={id}>
      <h3 id={id}>{t(`habits.${of}.title`)}</h3>
      <p data-tone={advice ? 'act' : isEarly ? 'wait' : 'good'}>
        <strong className="toned">{finding}</strong> {cure}
      </p>
      <Board
        label={t(`habits.${of}.title`)}
        cells={OPEN_SEA}
        heat={games > 0 ? { chances, likeliest, exact: true } : undefined}
        descriptions={CELLS.map((cell) => t('habits.cell', { count: counts[cell] ?? 0, games }))}
      />
      <p className="row small muted">
        <HeatGradient /> {t(`habits.${of}.scale`, { shots: OPENING_SHOTS })}
      </p>
    </section>
  );
}

function HabitPanels({ hiding, firing }: HabitsView): ReactNode {
  const seen = ({ games, habit }: HabitMap<unknown>) => ({ games, count: habit?.games ?? 0 });
  const [hides, fires] = [hiding.habit?.kind, firing.habit?.kind];
  const hidingCure = hides === 'same' || hides === 'clump' ? hides : 'region';
  return (
    <div className="sheet-columns">
      <HabitPanel
        of="hiding"
        map={hiding}
        advice={hides && [t(`habits.hides.${hides}`, seen(hiding)), t(`habits.cure.${hidingCure}`)]}
      />
      <HabitPanel
        of="firing"
        map={firing}
        advice={fires && [t(`habits.fires.${fires}`, seen(firing)), t('habits.cure.firing')]}
      />
    </div>
  );
}

interface HabitsButtonProps {
  habits: Result<HabitsView> | undefined;
  /** In a small window there is room for its icon alone. */
  crowded?: boolean;
}

/** Opens the maps of where the player tends to hide and to fire first, which are read only then. */
export function HabitsButton({ habits, crowded }: HabitsButtonProps): ReactNode {
  const { send } = useActions();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="habits-button compact"
        data-crowded={crowded}
        aria-label={t('habits.title')}
        title={t('habits.title')}
        aria-haspopup="dialog"
        onClick={() => {
          send({ type: 'read-habits' });
          setOpen(true);
        }}
      >
        <Footprints /> <span>{t('habits.title')}</span>
      </button>
      {open && (
        <Sheet
          title={t('habits.title')}
          onClose={() => {
            setOpen(false);
          }}
        >
          <div className="habits" aria-busy={!habits}>
            {!habits && <p className="muted">{t('history.opening')}</p>}
            {habits &&
              (habits.ok ? (
                <HabitPanels {...habits.value} />
              ) : (
                <p role="alert">{toText(habits)}</p>
              ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
