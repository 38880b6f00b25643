import { saltFleet, type Hex } from '../../game/commitment';
import { checkFleet, type Fleet, type Layout } from '../../game/fleet';
import { MELEE_RULES } from '../../game/melee/battle';
import type { MeleeLine } from '../api/melee-view';
import type { MeleeActOf } from '../protocol/melee-act';
import type { Totals } from '../protocol/melee-message';
import { appendWithoutQuota, EMPTY_CHAT, LINES_PER_MATCH, type ChatLog } from '../session/chat-log';
import { newPlay, type Play } from './play';
import { NO_TOTALS } from './totals';

/** A line's author and number tell it from the same line heard again. */
export type LoggedLine = MeleeLine & { readonly key: Hex; readonly number: number };

/** One member, over all the melees that it plays with the same others. */
export interface MeleeContext {
  readonly key: Hex;
  /** How many times it has pressed Ready. */
  readonly entry: number;
  readonly fleet?: Fleet;
  readonly salts: readonly Hex[];
  readonly totals: Totals;
  /** The latest melee. It stays until the next begins, for a player who is slower to finish it. */
  readonly play?: Play;
  readonly chatLog: ChatLog<LoggedLine>;
  /** How many lines each member has said since the latest melee began. */
  readonly said: Readonly<Record<Hex, number>>;
  /** The latest of ours, as it is to be sent. */
  readonly saying?: MeleeActOf<'line'>;
  readonly left: boolean;
}

export function initialContext(key: Hex): MeleeContext {
  return {
    key,
    entry: 0,
    salts: [],
    totals: NO_TOTALS,
    chatLog: EMPTY_CHAT,
    said: {},
    left: false,
  };
}

export function fleetIfLegal(layout: Layout): Fleet | undefined {
  const fleet = checkFleet(MELEE_RULES, layout);
  return fleet.ok ? fleet.value : undefined;
}

export function isInTerms({ key, entry }: MeleeContext, { terms }: MeleeActOf<'begin'>): boolean {
  return terms.players.some((player) => player.key === key && player.entry === entry);
}

export function begin(context: MeleeContext, act: MeleeActOf<'begin'>): Partial<MeleeContext> {
  const { key, fleet, salts } = context;
  if (!fleet) throw new Error('Nobody is ready without a fleet');
  return { play: newPlay(act, { key, fleet, secret: saltFleet(fleet, salts) }), said: {} };
}

export const hasLinesLeft = ({ said }: MeleeContext, key: Hex): boolean =>
  (said[key] ?? 0) < LINES_PER_MATCH;

/** Our own pace, which is slower than that at which the others would drop a line. */
const OWN_LINES = { count: 20, withinMs: 10_000 };

/** A line's number is the time at which it was said. */
export function isTooFast({ key, chatLog }: MeleeContext, act: MeleeActOf<'line'>): boolean {
  const since = act.number - OWN_LINES.withinMs;
  const recent = chatLog.lines.filter((line) => line.key === key && line.number > since);
  return act.key === key && recent.length >= OWN_LINES.count;
}

export const isNewLine = ({ chatLog }: MeleeContext, act: MeleeActOf<'line'>): boolean =>
  chatLog.lines.every(({ key, number }) => key !== act.key || number !== act.number);

export function logLine(context: MeleeContext, act: MeleeActOf<'line'>): Partial<MeleeContext> {
  const { key, number, text, from, to } = act;
  const { play, chatLog, said } = context;
  const isOurs = key === context.key;
  const place = { match: play?.terms.number ?? 1, shots: play?.battle.volleys.length ?? 0 };
  const by = isOurs ? ('me' as const) : ('opponent' as const);
  return {
    chatLog: appendWithoutQuota<Omit<LoggedLine, 'id'>>(chatLog, {
      by,
      key,
      number,
      text,
      from,
      to,
      ...place,
    }),
    said: { ...said, [key]: (said[key] ?? 0) + 1 },
    ...(isOurs && { saying: act }),
  };
}
