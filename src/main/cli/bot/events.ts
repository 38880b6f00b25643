import { inEnglish } from '../../../../locales/english';
import type { MatchHandle } from '../../../machine/app/services';
import { isRefusal } from '../../../machine/protocol/link-error';
import { hasBegun } from '../../../machine/match/context';
import type { MatchSession } from '../../../machine/match/session';
import type { RaceView } from '../../../machine/api/race-view';
import type { RaceSession } from '../../../machine/race/session';
import { isDecided } from '../../../machine/match/series';
import { recordPath } from '../../store/record/records';
import type { BotReport } from './output';

/** Prints the room's address whenever it has a new one, and why if it is lost. */
export function reportRoom(handle: MatchHandle, report: BotReport): void {
  let [told, warned] = ['', ''];
  handle.player.subscribe(() => {
    const room = handle.invitation?.().room;
    const { status, address = '', invite = '' } = room ?? {};
    const error = room?.error ? inEnglish(room.error) : '';
    if (status === 'open' && address !== told) report.room((told = address), invite);
    if (status === 'reopening' && error !== warned) console.error(`${error} Trying again.`);
    // Before there is a game, the bot fails with these words.
    if (status === 'failed' && error !== warned && handle.player.series) console.error(error);
    warned = error;
  });
}

/** Prints each new shot and line of chat, and each match's end once nothing more can change it. */
export function reportSeries(
  player: MatchSession,
  report: BotReport,
  directory?: string,
): { finish(): void } {
  let number = player.view()?.number;
  let told = player.view()?.shots.length ?? 0;
  let heard = player.view()?.chat?.lines.at(-1)?.id ?? 0;
  let ended = false;
  const warned = new Set<string>();

  const tell = (final: boolean): void => {
    const [view, series] = [player.view(), player.series];
    // A link that merely dropped mends itself. One that was refused needs someone to look.
    const { closed, error } = player.linkState;
    const code = error?.code ?? 'dropped';
    const refusal = isRefusal(code) || code === 'certificate' ? view?.link.error : undefined;
    // The bot fails with the words of a final one.
    const why = player.storageError ?? (closed && error?.final ? undefined : refusal);
    const warning = why && inEnglish(why);
    if (warning !== undefined && !warned.has(warning)) console.error(warning);
    if (warning !== undefined) warned.add(warning);

    if (!view || !series) return;
    if (view.number !== number) [number, told, ended] = [view.number, 0, false];
    for (const shot of view.shots.slice(told)) report.shot(shot, view.opponent.name);
    told = view.shots.length;
    for (const line of view.chat?.lines.filter(({ id }) => id > heard) ?? []) {
      report.chat(line.text, view.opponent.name);
      heard = line.id;
    }

    if (ended || !view.ending || !(final || isDecided(series))) return;
    ended = true;
    const context = series.match.context;
    const recorded = directory !== undefined && hasBegun(context) && !player.storageError;
    const record = recorded ? recordPath(directory, context.transcript, view.seat) : undefined;
    report.end(view.ending, view, record);
  };

  player.subscribe(() => {
    tell(false);
  });
  tell(false);
  return {
    finish: () => {
      tell(true);
    },
  };
}

/** Prints each new shot and line of chat, and each round's end. Counts the rounds. */
export function reportRace(racer: RaceSession, report: BotReport): { readonly rounds: number } {
  const isSettled = ({ ending, link }: RaceView): boolean =>
    !!ending && (ending.verdict !== 'unverified' || link.status === 'closed');
  const first = racer.view();
  let told = first?.shots.length ?? 0;
  let heard = first?.chat?.lines.at(-1)?.id ?? 0;
  let ended = !!first && isSettled(first);
  const narration = { rounds: 0 };

  racer.subscribe(() => {
    const view = racer.view();
    if (!view) return;
    for (const shot of view.shots.slice(told)) report.shot({ ...shot, by: 'me' }, '');
    told = view.shots.length;
    for (const line of view.chat?.lines.filter(({ id }) => id > heard) ?? []) {
      const text = line.bounced ? inEnglish(line.bounced) : line.text;
      report.chat(text, line.from ?? 'Referee', line.to !== undefined);
      heard = line.id;
    }
    if (view.ending && isSettled(view) && !ended) {
      report.raced(view.ending, view);
      if (view.ending.reason !== 'left') narration.rounds++;
    }
    ended = isSettled(view);
  });
  return narration;
}
