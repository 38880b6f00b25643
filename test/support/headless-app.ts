import { expect } from 'vitest';
import { inEnglish } from '../../locales/english';
import { cellsOf } from '../../src/game/ship';
import { openApplication } from '../../src/main/app/application';
import { openSettings } from '../../src/main/store/settings';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { WebPorts } from '../../src/main/sessions/web-ports';
import { nodeEnvironment } from '../../src/main/system/environment';
import { english } from './english';
import { becomes, eventually } from './eventually';
import { ALL_CELLS, cellAt, cellName } from './peer-fleet';
import { SkippingClock } from './skipping-clock';

/** gRPC pings on timers of its own, so a test of a silent path shortens them instead of skipping. */
export const QUICK_KEEP_ALIVE = { everyMs: 100, answerMs: 700 };

const noSuchName = () => Promise.reject(new Error('ENOTFOUND'));

/** The application as a window has it, Views out and Intents in, on loopback alone. */
export class HeadlessApp {
  readonly clock = new SkippingClock();
  app;
  private targets: string[] = [];

  constructor(
    readonly directory: string,
    { keepAlive = DEFAULT_TIMING.keepAlive, ...options } = {},
  ) {
    const { clock } = this;
    this.app = openApplication({
      profile: { directory, number: 1, release: async () => undefined },
      settings: openSettings(directory),
      bind: '127.0.0.1',
      port: 0,
      webPorts: new WebPorts([0]),
      resolver: noSuchName,
      env: { ...nodeEnvironment, clock },
      timing: { ...DEFAULT_TIMING, clock, keepAlive },
      ...options,
    });
    this.app.subscribe(() => this.fireNext());
  }

  get screen() {
    return english(this.app.view().screen);
  }

  get preferences() {
    return this.app.view().preferences;
  }

  get notice() {
    const { notice } = this.app.view();
    return notice && inEnglish(notice.text);
  }

  /** What must not change when a message or a peer is turned down. */
  get game() {
    const { state, number, score, opponent, fleet, shots, aimed, ending } = this.screen;
    // These come and go in their own time.
    const late = { checking: undefined, expertShots: undefined, achievement: undefined };
    const outcome = ending && { ...ending, ...late };
    return { state, number, score, opponent, fleet, shots, aimed, ending: outcome };
  }

  get shipCells(): string[] {
    return this.screen.fleet.flatMap(cellsOf).map(cellName);
  }

  get waterCells(): string[] {
    const ships = this.shipCells;
    return ALL_CELLS.map(cellName).filter((cell) => !ships.includes(cell));
  }

  press(type: string, fields = {}) {
    this.app.dispatch({ type, ...fields });
  }

  shows(screen: object) {
    return becomes(() => this.screen, screen);
  }

  /** Like `shows`, for a screen that comes after a countdown or a pause, which is skipped. */
  skipTo(screen: object) {
    return this.clock.skipUntil(() => expect(this.screen).toMatchObject(screen));
  }

  warns(text: string | RegExp) {
    return eventually(() => expect(this.notice).toMatch(text));
  }

  async host() {
    this.press('host');
    await this.shows({ kind: 'hosting', invitation: expect.anything() });
    return this.screen.invitation;
  }

  /** Hosts in a private room on a server, and gives the room. */
  async hostInRoom({ address: server }) {
    await this.host();
    this.press('open-room', { server, listed: false });
    await this.shows({ invitation: { room: { status: 'open' } } });
    return this.screen.invitation.room;
  }

  join(address: string | number) {
    this.press('open-join');
    this.press('join', { address: typeof address === 'number' ? `127.0.0.1:${address}` : address });
  }

  async resume() {
    await eventually(() => expect(this.screen.saved).toHaveLength(1));
    this.press('resume', { id: this.screen.saved[0].id });
    await this.shows({ kind: 'match' });
  }

  /** Fires at each cell as soon as it is this player's turn, in place of any earlier plan. */
  fire(...cells: string[]) {
    this.targets = cells;
    this.fireNext();
  }

  close() {
    return this.app.close();
  }

  private fireNext() {
    if (this.targets.length === 0 || this.screen.state !== 'Attacking') return;
    this.press('fire', { cell: cellAt(this.targets.shift()) });
  }
}
