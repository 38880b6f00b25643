import { and, assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import type { Hex } from '../../game/commitment';
import { isOut, progressOf } from '../../game/race';
import type { RaceMessage } from '../protocol/race-message';
import { hasQuota } from '../session/chat-log';
import * as race from './context';

/** Lines that may wait for a dropped link: as many as the referee passes on at once. */
export const MAX_UNDELIVERED = 10;
export const RACER_MESSAGE_TYPES: readonly RaceMessage['type'][] = [
  'fire',
  'start',
  'allow',
  'say',
  'send-away',
  'leave',
];

/** What is true outside the chart as the racer acts. The event carries it to the guards. */
export interface RaceConditions {
  readonly linkClosed: boolean;
  readonly reloading: boolean;
  /** How many of our messages the referee has not acknowledged. */
  readonly undelivered: number;
}

/** The racer's own messages, and the referee's. The referee's `leave` is `abandon` here. */
export type RaceEvent = (RaceMessage | { type: 'abandon' }) & { conditions?: RaceConditions };

const OVER = { guard: 'decided', target: 'Over' } as const;
const NEXT_ROUND = { guard: 'newRound', actions: 'enterRound', target: 'Countdown' } as const;

/** One racer's part in a race. Like the match chart, it has no clock and replays exactly. */
export const raceChart = setup({
  types: { context: {} as race.RaceContext, events: {} as RaceEvent },
  guards: {
    seated: ({ context, event }) => !context.endedBy && !event.conditions?.linkClosed,
    notEnded: ({ context }) => !context.endedBy,
    reloaded: ({ event }) => !event.conditions?.reloading,
    newRound: ({ context, event }) => event.type === 'round' && race.isNewRound(context, event),
    unexplored: ({ context, event }) =>
      event.type === 'fire' && race.isUnexplored(context, event.cell),
    answersOurShot: ({ context, event }) =>
      event.type === 'answer' && race.isAwaited(context, event.answer),
    unfinished: ({ context: { round } }) => !!round && !round.finish,
    noMissesLeft: ({ context: { round } }) =>
      !!round && isOut(progressOf(round.answers, round.misses)),
    decided: ({ context }) => context.outcome !== undefined,
    missedNextRound: ({ context: { roster, round, endedBy } }) =>
      !endedBy && !!round?.finish && (roster?.round ?? 0) > round.number,
    mayStart: ({ context }) => race.mayStart(context),
    maySendAway: ({ context, event }) =>
      event.type === 'send-away' && race.maySendAway(context, event.id),
    mayChat: ({ context, event }) =>
      hasQuota(context.chatLog, 'me') && (event.conditions?.undelivered ?? 0) < MAX_UNDELIVERED,
  },
  actions: {
    enterRound: assign(({ context, event }) => {
      assertEvent(event, 'round');
      return race.enterRound(context, event);
    }),
    aim: assign(({ event }) => (event.type === 'fire' ? { aimed: event.cell } : {})),
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, 'answer');
      return race.takeAnswer(context, event.answer);
    }),
    takeFinish: assign(({ context, event }) => {
      assertEvent(event, 'finish');
      return race.takeFinish(context, event);
    }),
    takeRoster: assign(({ event }) => (event.type === 'roster' ? { roster: event } : {})),
    logLine: assign(({ context, event }) => {
      assertEvent(event, ['say', 'line', 'bounce']);
      return race.logLine(context, event);
    }),
    leave: assign(({ context }) => race.end(context, 'me')),
    abandon: assign(({ context }) => race.end(context, 'referee')),
    // The request is sent, and what comes of it is for the referee to say.
    ask: assign({}),
  },
}).createMachine({
  id: 'race',
  // `transition` starts a chart without input at every step, so `openingRace` gives the real one.
  context: race.initialContext(''),
  initial: 'Lobby',
  on: {
    roster: { guard: 'seated', actions: 'takeRoster' },
    finish: { guard: and(['seated', 'unfinished']), actions: 'takeFinish' },
    start: { guard: and(['seated', 'mayStart']), actions: 'ask' },
    allow: { guard: and(['seated', 'mayStart']), actions: 'ask' },
    'send-away': { guard: and(['seated', 'maySendAway']), actions: 'ask' },
    say: { guard: and(['seated', 'mayChat']), actions: 'logLine' },
    line: { guard: 'seated', actions: 'logLine' },
    bounce: { guard: 'seated', actions: 'logLine' },
    leave: { guard: 'notEnded', actions: 'leave' },
    abandon: { guard: 'notEnded', actions: 'abandon' },
  },
  states: {
    Lobby: { on: { round: NEXT_ROUND } },
    Countdown: { always: OVER, on: { go: 'Aiming' } },
    Aiming: {
      always: [OVER, { guard: 'noMissesLeft', target: 'Out' }],
      on: {
        fire: {
          guard: and(['seated', 'reloaded', 'unexplored']),
          actions: 'aim',
          target: 'Firing',
        },
      },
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

export function openingRace(nonce: Hex): RaceSnapshot {
  return raceChart.resolveState({ value: 'Lobby', context: race.initialContext(nonce) });
}
