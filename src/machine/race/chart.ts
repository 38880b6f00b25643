import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import type { Hex } from '../../game/commitment';
import { isOut, progressOf } from '../../game/race';
import type { RaceMessage, RaceMessageOf } from '../protocol/race-message';
import * as run from './context';

export const RACER_MESSAGE_TYPES = ['fire', 'start', 'allow', 'say', 'leave'] as const;

/** The racer's own messages, and the referee's. The referee's `leave` is `abandon` here. */
export type RaceEvent = RaceMessage | { type: 'abandon' };

const OVER = { guard: 'decided', target: 'Over' } as const;
const NEXT_ROUND = { guard: 'newRound', actions: 'enterRound', target: 'Countdown' } as const;
const CHAT = { guard: 'withinChatQuota', actions: 'logLine' } as const;

const isChat = (event: RaceEvent): event is RaceMessageOf<'say' | 'line' | 'bounce'> =>
  event.type === 'say' || event.type === 'line' || event.type === 'bounce';

/** One racer's part in a race. Like the match chart, it has no clock and replays exactly. */
export const raceChart = setup({
  types: { context: {} as run.RaceContext, events: {} as RaceEvent, input: {} as { race: Hex } },
  guards: {
    newRound: ({ context, event }) => event.type === 'round' && run.isNewRound(context, event),
    unexplored: ({ context, event }) =>
      event.type === 'fire' && run.isUnexplored(context, event.cell),
    answersOurShot: ({ context, event }) =>
      event.type === 'answer' && run.isAwaited(context, event.answer),
    unfinished: ({ context: { round } }) => !!round && !round.finish,
    noMissesLeft: ({ context: { round } }) =>
      !!round && isOut(progressOf(round.answers, round.misses)),
    decided: ({ context }) => context.outcome !== undefined,
    missedNextRound: ({ context: { roster, round, endedBy } }) =>
      !endedBy && !!round?.finish && (roster?.round ?? 0) > round.number,
    mayStart: ({ context }) => run.mayStart(context),
    withinChatQuota: ({ context, event }) => isChat(event) && !!run.logLine(context, event),
  },
  actions: {
    enterRound: assign(({ context, event }) => {
      assertEvent(event, 'round');
      return run.enterRound(context, event);
    }),
    aim: assign(({ event }) => (event.type === 'fire' ? { aimed: event.cell } : {})),
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, 'answer');
      return run.takeAnswer(context, event.answer);
    }),
    takeFinish: assign(({ context, event }) => {
      assertEvent(event, 'finish');
      return run.takeFinish(context, event);
    }),
    takeRoster: assign(({ event }) => (event.type === 'roster' ? { roster: event } : {})),
    logLine: assign(({ context, event }) => ({
      ...(isChat(event) && run.logLine(context, event)),
    })),
    leave: assign(({ context }) => run.end(context, 'me')),
    abandon: assign(({ context }) => run.end(context, 'referee')),
    // The request is sent, and what comes of it is for the referee to say.
    ask: assign({}),
  },
}).createMachine({
  id: 'race',
  context: ({ input }) => run.initialContext(input.race),
  initial: 'Lobby',
  on: {
    roster: { actions: 'takeRoster' },
    finish: { guard: 'unfinished', actions: 'takeFinish' },
    start: { guard: 'mayStart', actions: 'ask' },
    allow: { guard: 'mayStart', actions: 'ask' },
    say: CHAT,
    line: CHAT,
    bounce: CHAT,
    leave: { actions: 'leave' },
    abandon: { actions: 'abandon' },
  },
  states: {
    Lobby: { on: { round: NEXT_ROUND } },
    Countdown: { always: OVER, on: { go: 'Aiming' } },
    Aiming: {
      always: [OVER, { guard: 'noMissesLeft', target: 'Out' }],
      on: { fire: { guard: 'unexplored', actions: 'aim', target: 'Firing' } },
    },
    Firing: {
      always: OVER,
      on: { answer: { guard: 'answersOurShot', actions: 'takeAnswer', target: 'Aiming' } },
    },
    Out: { always: OVER },
    Over: { always: { guard: 'missedNextRound', target: 'Lobby' }, on: { round: NEXT_ROUND } },
  },
});

export type RaceSnapshot = SnapshotFrom<typeof raceChart>;
