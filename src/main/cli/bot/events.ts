import { inEnglish } from '../../../../locales/english';
import type { MeleeView } from '../../../machine/api/melee-view';
import type { RaceLine, RaceView } from '../../../machine/api/race-view';
import type { JoinInfo, MatchView } from '../../../machine/api/view';
import type { Handle } from '../../../machine/app/services';
import type { MatchSession } from '../../../machine/match/mode';
import type { MeleeSession } from '../../../machine/melee/mode';
import type { Subscribable } from '../../../machine/runtime/subscribers';
import { isSlow } from '../../../machine/runtime/time-outs';
import { recordId, recordPath } from '../../store/record/records';
import { openToInternet } from './internet';
import type { BotReport } from './report';

const WEB_PORT_MOVED =
  "This game's web port is taken, so a guest in a browser cannot come back to its seat.";

/** Prints the room's address and link whenever it has new ones, and why if it is lost. */
function reportRoom(handle: Handle, report: BotReport): void {
  let [told, linked, warned] = ['', '', ''];
  const tell = (): void => {
    const room = handle.joinInfo?.()?.room;
    const { status, address = '', invite = '', link = linked } = room ?? {};
    const error = room?.error ? inEnglish(room.error) : '';
    if (status === 'open' && address !== told) report.room((told = address), invite);
    if (status === 'open' && link !== linked) report.web((linked = link));
    if (status === 'reopening' && error !== warned) console.error(`${error} Trying again.`);
    // Before there is a game, the bot fails with these words.
    if (status === 'failed' && error !== warned && handle.session.state) console.error(error);
    warned = error;
  };
  handle.session.subscribe(tell);
  tell();
}

/** Prints the ports that are open on this computer, and the likeliest link to its web port. */
export function reportPorts(joinInfo: JoinInfo, report: BotReport): void {
  const { web, room } = joinInfo;
  report.listening(joinInfo);
  const link = web?.links.find(({ address }) => address !== room?.link);
  if (link) report.web(link.address);
  if (web?.moved) console.error(WEB_PORT_MOVED);
}

/** Says once that the link is slow, as soon as that is known. */
export function reportSlowLink({ session }: Handle, report: BotReport): void {
  const unsubscribe = session.subscribe(() => {
    const { roundTripMs = 0 } = session.linkState;
    if (!isSlow(roundTripMs)) return;
    unsubscribe();
    report.slow(roundTripMs);
  });
}

/** Prints each way in which others can reach this bot, as it comes to be known. */
export function reportWhereToJoin(
  handle: Handle,
  { report, mapsPort }: { readonly report: BotReport; readonly mapsPort: boolean },
): void {
  const joinInfo = handle.joinInfo?.();
  if (joinInfo) reportPorts(joinInfo, report);
  if (joinInfo?.room) reportRoom(handle, report);
  reportSlowLink(handle, report);
  if (mapsPort) openToInternet(handle, report);
}

/** Of the game that has just ended, if it is on disk. */
export function savedRecordPath(
  session: MatchSession | MeleeSession,
  directory: string | undefined,
): string | undefined {
  const saved = session.storageError ? undefined : session.live.record;
  return saved && directory && recordPath(directory, recordId(saved));
}

type GameView = MatchView | RaceView | MeleeView;

/** A race's round is no guide: it moves on while a racer still sees the end of the last. */
const numberOf = (view: GameView): number => (view.kind === 'race' ? 0 : view.number);

const movesIn = (view: GameView): number =>
  view.kind === 'melee' ? view.volleys.length : view.shots.length;

const otherIn = (view: GameView): string =>
  view.kind === 'match' ? view.opponent.name : 'Referee';

function reportMovesAfter(told: number, view: GameView, report: BotReport): void {
  if (view.kind === 'melee') {
    for (const [index, volley] of view.volleys.slice(told).entries())
      report.melee.volley(told + index + 1, volley, view);
  } else {
    for (const shot of view.shots.slice(told)) report.shot({ by: 'me', ...shot }, otherIn(view));
  }
}

interface Ending<View> {
  /** Nothing more can change how the game ended. */
  isFinal(view: View): boolean;
  print(view: View): void;
  /** Whether to print an ending that a resumed game had already reached. */
  readonly printsResumed: boolean;
}

/**
 * Prints each new shot, volley and line of chat in a game of any mode, and each ending once it is final.
 * The returned function prints an ending that is still in doubt.
 */
export function reportGame<View extends GameView>(
  session: Subscribable & { view(): View | undefined },
  report: BotReport,
  ending: Ending<View>,
): () => void {
  const first = session.view();
  let number = first && numberOf(first);
  let movesTold = first ? movesIn(first) : 0;
  let lastLine = first?.chat?.lines.at(-1)?.id ?? 0;
  let endTold = !!first && !ending.printsResumed && ending.isFinal(first);

  const tell = (evenInDoubt = false): void => {
    const view = session.view();
    if (!view) return;
    if (numberOf(view) !== number) [number, movesTold, endTold] = [numberOf(view), 0, false];
    reportMovesAfter(movesTold, view, report);
    movesTold = movesIn(view);

    const lines: readonly RaceLine[] = view.chat?.lines ?? [];
    for (const { id, text, bounced, from, to } of lines.filter((line) => line.id > lastLine)) {
      const whispered = view.kind === 'match' ? undefined : to !== undefined;
      report.chat(bounced ? inEnglish(bounced) : text, from ?? otherIn(view), whispered);
      lastLine = id;
    }

    if (!view.ending) endTold = false;
    else if (!endTold && (evenInDoubt || ending.isFinal(view))) {
      endTold = true;
      ending.print(view);
    }
  };

  session.subscribe(tell);
  tell();
  return () => {
    tell(true);
  };
}
