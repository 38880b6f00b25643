import { and, assertEvent, assign, raise, setup, type SnapshotFrom } from 'xstate';
import type { Terms } from '../../game/transcript';
import { otherSeat, type Seat } from '../../game/turn';
import type { MatchState, OpponentTimerView } from '../api/view';
import type { Act, Message } from '../protocol/message';
import { whyUnsafe, type MatchConditions } from './conditions';
import * as match from './context';
import * as series from './series';

export type MatchAct = Exclude<Act, { type: 'race' | 'melee' }>;
export type MatchMessage = Exclude<Message, { type: 'race' | 'ignored' }>;

type Theirs<M> = M extends MatchMessage ? Omit<M, 'type'> & { type: `their.${M['type']}` } : never;
export type MatchEvent = (MatchAct & { conditions?: MatchConditions }) | Theirs<MatchMessage>;

const whose = ({ type }: MatchEvent): series.Who => (type.startsWith('their.') ? 'opponent' : 'me');

const matchSetup = setup({
  types: { context: {} as series.Series, events: {} as MatchEvent },
  guards: {
    safe: ({ context, event }) =>
      !whyUnsafe(context, event.type, 'conditions' in event ? event.conditions : undefined),
    timeIsUp: ({ event }, timer: OpponentTimerView['reason']) =>
      event.type === 'claim' && event.conditions?.expired === timer,
    admitsAbsence: ({ event }) =>
      event.type === 'claim' && (event.absent ?? !event.conditions?.absent),
    legalLayout: ({ context, event }) =>
      event.type === 'arrange' && match.isLegal(context, event.layout),
    fleetPlaced: ({ context, event }) =>
      event.type === 'ready' && match.canCommit(context, event.salts),
    firstCommitment: ({ context, event }) =>
      event.type === 'their.commit' && match.acceptsCommitment(context, event.commitment),
    unexplored: ({ context, event }) =>
      event.type === 'fire' && !match.hasFiredAt(context, context.seat, event.cell),
    newShot: ({ context, event }) =>
      event.type === 'their.shot' &&
      !match.hasFiredAt(context, otherSeat(context.seat), event.cell),
    answersOurShot: ({ context, event }) =>
      event.type === 'their.answer' && match.acceptsAnswer(context, event.answer),
    awaitsReveal: ({ context }) => match.owesReveal(match.theirSide(context)),
    theyMayGiveUp: ({ context }) => match.mayGiveUp(match.theirSide(context)),
    ourTurn: ({ context }) => match.nextToFire(context) === context.seat,
    theirTurn: ({ context }) => match.nextToFire(context) === otherSeat(context.seat),
    live: ({ context }) => context.outcome === undefined,
    won: ({ context }) => match.finalSide(context) === 'ahead',
    lost: ({ context }) => match.finalSide(context) === 'behind',
    verified: ({ context }) => context.outcome?.verdict === 'verified',
    caughtCheat: ({ context }) => context.outcome?.verdict === 'cheated',
    mayAskRematch: ({ context, event }) =>
      series.allowsRematch(context) && !context.wantsRematch[whose(event)],
    bothWantRematch: ({ context: { wantsRematch } }) => wantsRematch.me && wantsRematch.opponent,
    stillHere: ({ context, event }) => !context.left[whose(event)],
    mayChat: ({ context, event }) => series.mayChat(context, whose(event)),
    hasMessagesToSend: ({ context }) => context.outbox.length > 0,
  },
  actions: {
    arrange: assign(({ context, event }) => {
      assertEvent(event, 'arrange');
      return match.arrange(context, event.layout);
    }),
    commit: assign(({ context, event }) => {
      assertEvent(event, 'ready');
      return match.commitFleet(context, event.salts);
    }),
    takeCommitment: assign(({ context, event }) => {
      assertEvent(event, 'their.commit');
      return match.recordTheirs(context, { commitment: event.commitment });
    }),
    fire: assign(({ context, event }) => {
      assertEvent(event, 'fire');
      return match.fire(context, event.cell);
    }),
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, 'their.answer');
      return match.takeAnswer(context, event.answer);
    }),
    giveAnswer: assign(({ context, event }) => {
      assertEvent(event, 'their.shot');
      return match.giveAnswer(context, event.cell);
    }),
    takeReveal: assign(({ context, event }) => {
      assertEvent(event, 'their.reveal');
      return match.recordTheirs(context, { reveal: event.reveal });
    }),
    reveal: assign(({ context }) => match.revealFleet(context)),
    resign: assign(({ context }) => match.resign(context)),
    claim: assign(({ context, event }) => {
      assertEvent(event, 'claim');
      return match.claim(context, event.absent);
    }),
    takeResignation: assign(({ context, event }) => {
      assertEvent(event, ['their.resign', 'their.leave']);
      return match.takeResignation(context, 'early' in event ? event.early : undefined);
    }),
    takeClaim: assign(({ context, event }) => {
      assertEvent(event, 'their.claim');
      return match.takeClaim(context, event);
    }),
    askRematch: assign(({ context, event }) => series.askRematch(context, whose(event))),
    nextMatch: assign(({ context }) => series.nextMatch(context)),
    leave: assign(({ context, event }) => series.leave(context, whose(event))),
    chat: assign(({ context, event }) => {
      assertEvent(event, ['say', 'their.chat']);
      return series.chat(context, whose(event), event.text);
    }),
    skip: assign(({ context, event }) => {
      assertEvent(event, 'skip');
      return series.skip(context, event.count);
    }),
    // The channel does the sending, once the step is in the journal.
    send: (_, messages: readonly Message[]) => messages,
    emptyOutbox: assign({ outbox: [] }),
  },
});

const OUR_TURN = { guard: 'ourTurn', target: 'Attacking' } as const;
const THEIR_TURN = { guard: 'theirTurn', target: 'Waiting' } as const;
const WON = { guard: 'won', target: 'Win' } as const;
const LOST = { guard: 'lost', target: 'Lose' } as const;
const REMATCH = { guard: 'bothWantRematch', actions: 'nextMatch', target: 'Setup' } as const;

/** A win can be claimed only once one of the opponent's timers has run out. */
const claimAfter = (timer: OpponentTimerView['reason']) =>
  ({
    guard: and(['safe', 'live', { type: 'timeIsUp', params: timer }, 'admitsAbsence']),
    actions: 'claim',
  }) as const;

const Ended = matchSetup.createStateConfig({
  entry: 'reveal',
  initial: 'Unverified',
  states: {
    Unverified: {
      always: [
        { guard: 'caughtCheat', target: 'Cheated' },
        { guard: 'verified', target: 'Verified' },
      ],
    },
    // An answer that was still on its way can be a lie, even after both reveals.
    Verified: { always: { guard: 'caughtCheat', target: 'Cheated' } },
    Cheated: {},
  },
  on: {
    'their.answer': { guard: 'answersOurShot', actions: 'takeAnswer' },
    'their.reveal': { guard: 'awaitsReveal', actions: 'takeReveal' },
    rematch: { guard: and(['safe', 'mayAskRematch']), actions: 'askRematch' },
    'their.rematch': { guard: 'mayAskRematch', actions: 'askRematch' },
  },
});

/**
 * One seat's part in a series of matches. It alone decides what may happen next: an event for which
 * it has no transition changes nothing. It uses no clock and no randomness, so it replays exactly.
 */
export const matchChart = matchSetup.createMachine({
  id: 'match',
  // `transition` starts a chart without input at every step, so `openingMatch` gives the real one.
  context: { outbox: [] } as unknown as series.Series,
  initial: 'Setup',
  always: {
    guard: 'hasMessagesToSend',
    actions: [{ type: 'send', params: ({ context }) => context.outbox }, 'emptyOutbox'],
  },
  on: {
    resign: { guard: and(['safe', 'live']), actions: 'resign' },
    claim: claimAfter('away'),
    // Leaving a live match resigns it first, so that the reveal goes out before the goodbye.
    leave: [
      { guard: and(['safe', 'live']), actions: ['resign', raise({ type: 'leave' })] },
      { guard: and(['safe', 'stillHere']), actions: 'leave' },
    ],
    say: { guard: and(['safe', 'mayChat']), actions: 'chat' },
    skip: { actions: 'skip' },
    // These may cross our own ending on the wire, so they count in Win and Lose too.
    'their.commit': { guard: 'firstCommitment', actions: 'takeCommitment' },
    'their.resign': { guard: 'theyMayGiveUp', actions: 'takeResignation' },
    'their.claim': { guard: 'theyMayGiveUp', actions: 'takeClaim' },
    'their.leave': [
      { guard: and(['live', 'theyMayGiveUp']), actions: ['takeResignation', 'leave'] },
      { guard: 'stillHere', actions: 'leave' },
    ],
    'their.chat': { guard: 'mayChat', actions: 'chat' },
  },
  states: {
    Setup: {
      always: [WON, LOST],
      on: {
        arrange: { guard: and(['safe', 'legalLayout']), actions: 'arrange' },
        ready: { guard: and(['safe', 'fleetPlaced']), actions: 'commit', target: 'Start' },
      },
    },
    Start: {
      always: [WON, LOST, OUR_TURN, THEIR_TURN],
      on: { claim: claimAfter('ready') },
    },
    Attacking: {
      always: [WON, LOST],
      on: { fire: { guard: and(['safe', 'unexplored']), actions: 'fire', target: 'AttackWait' } },
    },
    AttackWait: {
      always: [WON, LOST, OUR_TURN, THEIR_TURN],
      on: {
        'their.answer': { guard: 'answersOurShot', actions: 'takeAnswer' },
        claim: claimAfter('answer'),
      },
    },
    Waiting: {
      always: [WON, LOST, OUR_TURN],
      on: { 'their.shot': { guard: 'newShot', actions: 'giveAnswer' }, claim: claimAfter('shot') },
    },
    Win: { ...Ended, always: REMATCH },
    // A late answer or a failed audit can turn a loss into a win. Nothing turns a win into a loss.
    Lose: { ...Ended, always: [WON, REMATCH] },
  },
});

export type MatchSnapshot = SnapshotFrom<typeof matchChart>;

export function openingMatch(terms: Terms, seat: Seat): MatchSnapshot {
  return matchChart.resolveState({ value: 'Setup', context: series.openingSeries(terms, seat) });
}

export function stateOf({ value }: MatchSnapshot): MatchState {
  if (typeof value === 'string') return value;
  return 'Win' in value ? 'Win' : 'Lose';
}
