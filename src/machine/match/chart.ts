import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import type { Terms } from '../../game/transcript';
import { otherSeat, type Seat } from '../../game/turn';
import type { Act, Message } from '../protocol/message';
import * as position from './context';

type MatchAct = Exclude<Act, { type: 'rematch' | 'leave' | 'race' | 'skip' }>;
export type MatchMessage = Exclude<Message, { type: 'rematch' | 'leave' | 'race' | 'ignored' }>;

type Theirs<M> = M extends MatchMessage ? Omit<M, 'type'> & { type: `their.${M['type']}` } : never;
export type MatchEvent = MatchAct | Theirs<MatchMessage>;

export function theirs(message: MatchMessage): MatchEvent {
  return { ...message, type: `their.${message.type}` } as MatchEvent;
}

const OUR_TURN = { guard: 'ourTurn', target: 'Attacking' } as const;
const THEIR_TURN = { guard: 'theirTurn', target: 'Waiting' } as const;
const ENDINGS = [
  { guard: 'won', target: 'Win' },
  { guard: 'lost', target: 'Lose' },
] as const;

const AUDIT = {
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
  },
} as const;

/**
 * One seat's part in one match. It alone decides what may happen next: an event for which it has
 * no transition changes nothing. It uses no clock and no randomness, so it replays exactly.
 */
export const matchChart = setup({
  types: {
    context: {} as position.MatchContext,
    events: {} as MatchEvent,
    input: {} as { terms: Terms; seat: Seat },
  },
  guards: {
    legalLayout: ({ context, event }) =>
      event.type === 'arrange' && position.isLegal(context, event.layout),
    fleetPlaced: ({ context, event }) =>
      event.type === 'ready' && position.canCommit(context, event.salts),
    firstCommitment: ({ context, event }) =>
      event.type === 'their.commit' && position.acceptsCommitment(context, event.commitment),
    unexplored: ({ context, event }) =>
      event.type === 'fire' && !position.hasFiredAt(context, context.seat, event.cell),
    newShot: ({ context, event }) =>
      event.type === 'their.shot' &&
      !position.hasFiredAt(context, otherSeat(context.seat), event.cell),
    answersOurShot: ({ context, event }) =>
      event.type === 'their.answer' && position.acceptsAnswer(context, event.answer),
    awaitsReveal: ({ context }) => position.owesReveal(position.theirSide(context)),
    theyMayGiveUp: ({ context }) => position.mayGiveUp(position.theirSide(context)),
    ourTurn: ({ context }) => position.nextToFire(context) === context.seat,
    theirTurn: ({ context }) => position.nextToFire(context) === otherSeat(context.seat),
    live: ({ context }) => context.outcome === undefined,
    won: ({ context }) => position.finalSide(context) === 'ahead',
    lost: ({ context }) => position.finalSide(context) === 'behind',
    verified: ({ context }) => context.outcome?.verdict === 'verified',
    caughtCheat: ({ context }) => context.outcome?.verdict === 'cheated',
  },
  actions: {
    arrange: assign(({ context, event }) => {
      assertEvent(event, 'arrange');
      return position.arrange(context, event.layout);
    }),
    commit: assign(({ context, event }) => {
      assertEvent(event, 'ready');
      return position.commitFleet(context, event.salts);
    }),
    takeCommitment: assign(({ context, event }) => {
      assertEvent(event, 'their.commit');
      return position.recordTheirs(context, { commitment: event.commitment });
    }),
    fire: assign(({ context, event }) => {
      assertEvent(event, 'fire');
      return position.fire(context, event.cell);
    }),
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, 'their.answer');
      return position.takeAnswer(context, event.answer);
    }),
    giveAnswer: assign(({ context, event }) => {
      assertEvent(event, 'their.shot');
      return position.giveAnswer(context, event.cell);
    }),
    takeReveal: assign(({ context, event }) => {
      assertEvent(event, 'their.reveal');
      return position.recordTheirs(context, { reveal: event.reveal });
    }),
    reveal: assign(({ context }) => position.revealFleet(context)),
    resign: assign(({ context }) => position.resign(context)),
    claim: assign(({ context }) => position.claim(context)),
    takeResignation: assign(({ context, event }) => {
      assertEvent(event, 'their.resign');
      return position.takeResignation(context, event.early);
    }),
    takeClaim: assign(({ context, event }) => {
      assertEvent(event, 'their.claim');
      return position.takeClaim(context, event.early);
    }),
  },
}).createMachine({
  id: 'match',
  context: ({ input }) => position.openingPosition(input.terms, input.seat),
  initial: 'Setup',
  on: {
    resign: { guard: 'live', actions: 'resign' },
    claim: { guard: 'live', actions: 'claim' },
    // These may cross our own ending on the wire, so they count in Win and Lose too.
    'their.commit': { guard: 'firstCommitment', actions: 'takeCommitment' },
    'their.resign': { guard: 'theyMayGiveUp', actions: 'takeResignation' },
    'their.claim': { guard: 'theyMayGiveUp', actions: 'takeClaim' },
  },
  states: {
    Setup: {
      always: [...ENDINGS],
      on: {
        arrange: { guard: 'legalLayout', actions: 'arrange' },
        ready: { guard: 'fleetPlaced', actions: 'commit', target: 'Start' },
      },
    },
    Start: {
      always: [...ENDINGS, OUR_TURN, THEIR_TURN],
    },
    Attacking: {
      always: [...ENDINGS],
      on: { fire: { guard: 'unexplored', actions: 'fire', target: 'AttackWait' } },
    },
    AttackWait: {
      always: [...ENDINGS, OUR_TURN, THEIR_TURN],
      on: { 'their.answer': { guard: 'answersOurShot', actions: 'takeAnswer' } },
    },
    Waiting: {
      always: [...ENDINGS, OUR_TURN],
      on: { 'their.shot': { guard: 'newShot', actions: 'giveAnswer' } },
    },
    Win: AUDIT,
    // A late answer or a failed audit can turn a loss into a win. Nothing turns a win into a loss.
    Lose: { ...AUDIT, always: { guard: 'won', target: 'Win' } },
  },
});

export type MatchSnapshot = SnapshotFrom<typeof matchChart>;
