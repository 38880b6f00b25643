import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { advanceAnimations, dressWindow, imagePath } from './camera';

const FRAME_MS = 50;

/** A clock can only be stopped in its future. */
const AN_HOUR_MS = 3_600_000;

/** About as wide as GitHub shows a README. Without dithering, a frame stores only what has moved. */
const TO_GIF =
  'scale=896:-1:flags=area,split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Runs in the page. A screenshot leaves out the system's pointer, so this draws one. */
function drawPointer(): void {
  const pointer = document.createElement('div');
  const arrow = document.createElement('div');
  pointer.style.cssText = `position: fixed; z-index: 1000; pointer-events: none;
    filter: drop-shadow(0 0 1px black) drop-shadow(0 0 1px black)`;
  arrow.style.cssText = `width: 18px; height: 28px; background: white;
    clip-path: polygon(0 0, 100% 62%, 58% 64%, 80% 94%, 62% 100%, 40% 70%, 0 88%)`;
  pointer.append(arrow);
  document.body.append(pointer);
  addEventListener(
    'pointermove',
    ({ clientX, clientY }) => {
      pointer.style.left = `${String(clientX)}px`;
      pointer.style.top = `${String(clientY)}px`;
    },
    { capture: true },
  );
}

/** Films a page whose time passes only between frames, so a slow computer makes the same film. */
export class Film {
  private frames = 0;

  private constructor(
    private readonly page: Page,
    private readonly folder: string,
    private pointer: Point,
  ) {}

  /** The frames are kept in `folder`. */
  static async start(page: Page, folder: string, pointer: Point): Promise<Film> {
    await dressWindow(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.pauseAt(Date.now() + AN_HOUR_MS);
    // Otherwise a short transition could be over before the next frame has paused it.
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await page.evaluate(drawPointer);
    await page.mouse.move(pointer.x, pointer.y);
    return new Film(page, folder, pointer);
  }

  async watch(ms: number): Promise<void> {
    for (let passed = 0; passed < ms; passed += FRAME_MS) {
      await this.page.clock.runFor(FRAME_MS);
      await this.page.evaluate(advanceAnimations, FRAME_MS);
      await this.page.screenshot({ path: join(this.folder, `${String(this.frames++)}.png`) });
    }
  }

  /** Moves the pointer to the middle of the target, as a hand would. */
  async glideTo(target: Locator, ms: number): Promise<void> {
    const box = await target.boundingBox();
    if (!box) throw new Error('The pointer has nowhere to go');
    const [from, to] = [this.pointer, { x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    for (let passed = FRAME_MS; passed <= ms; passed += FRAME_MS) {
      const way = (1 - Math.cos((Math.PI * passed) / ms)) / 2;
      this.pointer = { x: from.x + (to.x - from.x) * way, y: from.y + (to.y - from.y) * way };
      await this.page.mouse.move(this.pointer.x, this.pointer.y);
      await this.watch(FRAME_MS);
    }
  }

  async click(): Promise<void> {
    await this.watch(2 * FRAME_MS);
    await this.page.mouse.click(this.pointer.x, this.pointer.y);
  }

  /** Writes docs/images/NAME.gif, which loops. */
  save(name: string): void {
    const input = ['-framerate', String(1000 / FRAME_MS), '-i', join(this.folder, '%d.png')];
    const output = ['-filter_complex', TO_GIF, '-y', imagePath(`${name}.gif`)];
    execFileSync('ffmpeg', ['-loglevel', 'error', ...input, ...output]);
  }
}
