import { expect, type Locator, type Page } from '@playwright/test';
import { columnOf, formatCell, rowOf, type Cell } from '../../src/game/cell';
import type { MeleeState } from '../../src/machine/api/melee-view';
import type { RaceState } from '../../src/machine/api/race-view';
import type { MatchState } from '../../src/machine/api/view';
import type { AppWindow } from './windows';

export type Grid = 'Your fleet' | 'Enemy waters' | `${string}’s fleet`;

/** A player at one window, who knows the game only by its accessible names. */
export class PlayerPage<Window extends { readonly page: Page } = AppWindow> {
  readonly page: Page;
  readonly prompt: Locator;
  readonly alert: Locator;
  readonly log: Locator;
  readonly result: Locator;
  /** The mark of a fair game, or the warning that takes its place. */
  readonly verdict: Locator;
  /** What a screen reader has been told lately, oldest first. */
  readonly heard: Locator;

  constructor(readonly window: Window) {
    this.page = window.page;
    this.prompt = this.page.getByRole('status', { name: 'Prompt' });
    this.alert = this.page.getByRole('alert');
    this.log = this.page.getByRole('log', { name: 'Game log' }).getByRole('listitem');
    this.result = this.page.getByRole('region', { name: 'Result' });
    this.verdict = this.page.locator('aside :is(section, footer):has(.verdict-badge)');
    this.heard = this.page.locator('.live-region[aria-live=polite] > p');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  textbox(name: string): Locator {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  region(name: string): Locator {
    return this.page.getByRole('region', { name });
  }

  grid(name: Grid): Locator {
    return this.page.getByRole('grid', { name });
  }

  cell(grid: Grid, cell: Cell): Locator {
    return this.grid(grid).getByLabel(new RegExp(`^${formatCell(cell)},`));
  }

  /** A racer's row in the live table or the standings. */
  racer(name: string): Locator {
    return this.page.getByRole('table').getByRole('row', { name: new RegExp(`^${name}`) });
  }

  /** A racer's points for the round, and their total. */
  scoreOf(name: string): Locator {
    return this.racer(name).locator('td:nth-last-child(-n + 2)');
  }

  /** The cells, in order, whose name after the coordinates matches. */
  async cellsNamed(grid: Grid, words: RegExp): Promise<Cell[]> {
    const names = await this.grid(grid)
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
    return names.flatMap((name, cell) => (words.test(name.split(', ')[1] ?? '') ? [cell] : []));
  }

  /** The cells of the player's own ships that have not been hit. */
  shipCells(): Promise<Cell[]> {
    return this.cellsNamed('Your fleet', /^[A-Z]/);
  }

  waterCells(): Promise<Cell[]> {
    return this.cellsNamed('Your fleet', /^water$/);
  }

  async reaches(state: MatchState | RaceState | MeleeState): Promise<void> {
    await expect(this.page.locator('[data-state]')).toHaveAttribute('data-state', state);
  }

  /** Returns the address. */
  async host(): Promise<string> {
    await this.button('Host a game').click();
    return this.textbox('Your address').inputValue();
  }

  async join(address: string): Promise<void> {
    await this.button('Join a game').click();
    await this.textbox('Address').fill(address);
    await this.button('Join').click();
  }

  async click(cell: Cell): Promise<void> {
    await this.cell('Enemy waters', cell).click();
  }

  async type(cell: Cell): Promise<void> {
    await this.textbox('Target').fill(formatCell(cell));
    await this.page.keyboard.press('Enter');
  }

  /** Walks the cursor of the grid that has the focus to a cell. */
  async arrowTo(cell: Cell): Promise<void> {
    const from = Number(await this.page.locator(':focus').getAttribute('data-cell'));
    const press = async (times: number, forward: string, back: string) => {
      for (let i = 0; i < Math.abs(times); i++) {
        await this.page.keyboard.press(times > 0 ? forward : back);
      }
    };
    await press(rowOf(cell) - rowOf(from), 'ArrowDown', 'ArrowUp');
    await press(columnOf(cell) - columnOf(from), 'ArrowRight', 'ArrowLeft');
    await this.waitOutGuard();
  }

  /** Presses Tab until the focus is on or inside the target. */
  async tabTo(target: Locator): Promise<void> {
    const arrived = () => target.evaluate((element) => element.contains(document.activeElement));
    for (let presses = 0; presses < 30 && !(await arrived()); presses++) {
      await this.page.keyboard.press('Tab');
    }
    expect(await arrived()).toBe(true);
    await this.waitOutGuard();
  }

  /** A control that the page itself has just focused ignores Enter for a moment. */
  async waitOutGuard(): Promise<void> {
    await expect(this.page.locator(':focus[data-held]')).toHaveCount(0);
  }

  async say(text: string): Promise<void> {
    await this.textbox('Message').fill(text);
    await this.textbox('Message').press('Enter');
  }

  async resign(): Promise<void> {
    await this.button('Resign').click();
    await this.button('Yes, resign').click();
  }
}
