import { useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { MeleeState } from '../../machine/api/melee-view';
import type { RaceState } from '../../machine/api/race-view';
import type { TwoPlayersView } from '../../machine/api/two-players-view';
import type { MatchState } from '../../machine/api/view';
import { TouchAimContext, useTouchAimState } from '../input/touch-aim';
import { DrawerButtons, type Drawer, type Talk } from './drawer-buttons';
import { useHandheld } from './use-handheld';
import './play-layout.css';
import './handheld.css';
import './small-map.css';
import './drawers.css';

interface PlayLayoutProps extends Talk {
  state: MatchState | RaceState | MeleeState | TwoPlayersView['state'];
  header: ReactNode;
  /** Two boards, or panels of their size. */
  boards: ReactNode;
  prompt: ReactNode;
  /** Whatever comes and goes does so here, at the side, where it cannot move the boards. */
  children: ReactNode;
}

/** The frame of every game. */
export function PlayLayout(props: PlayLayoutProps): ReactNode {
  const { state, header, boards, prompt, children, ...talk } = props;
  const handheld = useHandheld();
  const aim = useTouchAimState();
  const [drawer, setDrawer] = useState<Drawer>();
  const menuButton = useRef<HTMLButtonElement>(null);
  const open = handheld && drawer;

  // The page's own styles follow this. With `html:has()`, every shot would restyle the whole page.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    if (handheld) dataset.grip = handheld;
    return () => {
      delete dataset.grip;
    };
  }, [handheld]);

  function toggle(next: Drawer): void {
    // A drawer hides the aim, and Fire stays in reach.
    aim.setCell(undefined);
    setDrawer(next === open ? undefined : next);
  }

  /** The menu closes on any click, be that a choice in it or a tap beside it. */
  function closeMenu({ target }: MouseEvent): void {
    if (open !== 'menu' || (target instanceof Element && target.closest('.drawer-buttons'))) return;
    menuButton.current?.focus();
    setDrawer(undefined);
  }

  return (
    <TouchAimContext value={aim}>
      <div
        className="play-layout"
        data-state={state}
        data-handheld={handheld}
        data-drawer={open}
        onClick={closeMenu}
        onKeyDown={({ key }) => {
          if (key === 'Escape') setDrawer(undefined);
        }}
      >
        {handheld && <DrawerButtons {...talk} open={open} onToggle={toggle} menuRef={menuButton} />}
        {header}
        <main>
          <div className="boards">{boards}</div>
          {prompt}
        </main>
        <aside>{children}</aside>
      </div>
    </TouchAimContext>
  );
}
