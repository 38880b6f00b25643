import { inEnglish } from '../../../../locales/english';
import type { RaceLine, RaceView } from '../../../machine/api/race-view';
import type { MatchView } from '../../../machine/api/view';
import type { Handle } from '../../../machine/app/services';
import type { Subscribable } from '../../../machine/runtime/subscribers';
import { isSlow } from '../../../machine/runtime/time-outs';
import type { BotReport } from './output';

/** Prints the room's address whenever it has a new one, and why if it is lost. */
export function reportRoom(handle: Handle, report: BotReport): void {
  let [told, warned] = ['', ''];
  handle.session.subscribe(() => {
    const room = handle.joinInfo?.()?.room;
    const { status, address = '', invite = '' } = room ?? {};
    const error = room?.error ? inEnglish(room.error) : '';
    if (status === 'open' && address !== told) report.room((told = address), invite);
    if (status === 'reopening' && error !== warned) console.error(`${error} Trying again.`);
    // Before there is a game, the bot fails with these words.
    if (status === 'failed' && error !== warned && handle.session.state) console.error(error);
    warned = error;
  });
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

/** A race's round is no guide: it moves on while a racer still sees the end of the last. */
const numberOf = (view: MatchView | RaceView): number => (view.kind === 'match' ? view.number : 0);

interface Ending<View> {
  /** Nothing more can change how the game ended. */
  isFinal(view: View): boolean;
  print(view: View): void;
  /** Whether to print an ending that a resumed game had already reached. */
  readonly printsResumed: boolean;
}

/**
 * Prints each new shot and line of chat in a game of any mode, and each ending once it is final.
 * The returned function prints an ending that is still in doubt.
 */
export function reportGame<View extends MatchView | RaceView>(
  session: Subscribable & { view(): View | undefined },
  report: BotReport,
  ending: Ending<View>,
): () => void {
  const first = session.view();
  let number = first && numberOf(first);
  let shotsTold = first?.shots.length ?? 0;
  let lastLine = first?.chat?.lines.at(-1)?.id ?? 0;
  let endTold = !!first && !ending.printsResumed && ending.isFinal(first);

  const tell = (evenInDoubt = false): void => {
    const view = session.view();
    if (!view) return;
    if (numberOf(view) !== number) [number, shotsTold, endTold] = [numberOf(view), 0, false];
    const other = view.kind === 'match' ? view.opponent.name : 'Referee';
    for (const shot of view.shots.slice(shotsTold)) report.shot({ by: 'me', ...shot }, other);
    shotsTold = view.shots.length;

    const lines: readonly RaceLine[] = view.chat?.lines ?? [];
    for (const { id, text, bounced, from, to } of lines.filter((line) => line.id > lastLine)) {
      const whispered = view.kind === 'race' ? to !== undefined : undefined;
      report.chat(bounced ? inEnglish(bounced) : text, from ?? other, whispered);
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
