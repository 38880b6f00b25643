import { and, assertEvent, assign, enqueueActions, not, setup } from 'xstate';
import { commit, prove } from '../../game/commitment';
import { randomFleet, type Fleet } from '../../game/fleet';
import { RACE_RULES, pointsFor, raceContext } from '../../game/race';
import type { RaceMessage } from '../protocol/race-message';
import type { Environment } from '../runtime/environment';
import type { TokenBucket } from '../runtime/token-bucket';
import { relayChat } from './chat-relay';
import type { RemoteRacer } from './remote-racer';
import { rosterOf, type RosterBroadcaster, type Standings } from './roster';
import * as rounds from './round';

/** The countdown lasts as long as this many reloads, up to the usual three seconds. */
const COUNTDOWN = { reloads: 3, longestMs: 3000 };
/** How long others are kept waiting for a shot: from anyone, and when all who could win are away. */
const PATIENCE_MS = { idle: 60_000, away: 10_000 };
/** How long the last messages are given to arrive. */
const FAREWELL_MS = 1200;

export interface RefereeContext extends Standings {
  readonly env: Environment;
  readonly broadcaster: RosterBroadcaster;
  /** Rounds that start faster than this allows count down for longer. */
  readonly starts: TokenBucket;
  /** For a race that nobody owns: it ends once all have left, or none has been here for this long. */
  readonly emptyForMs?: number;
  /** The fleet to hide, in place of a random one. */
  readonly fleet?: Fleet;
}

type RefereeEvent =
  | (RaceMessage & { readonly racer: RemoteRacer })
  | { type: 'reloaded'; racer: RemoteRacer; round: number }
  | { type: 'racers-changed' | 'close' };

function roundOf({ round }: RefereeContext): rounds.Round {
  if (!round) throw new Error('No round has been started');
  return round;
}

const refereeSetup = setup({
  types: { context: {} as RefereeContext, events: {} as RefereeEvent, input: {} as RefereeContext },
  delays: {
    countdown: ({ context }) => roundOf(context).countdownMs,
    reload: ({ context }) => context.terms.reloadMs,
    idle: ({ context }) => PATIENCE_MS.idle + context.terms.reloadMs,
    away: ({ context }) => PATIENCE_MS.away + context.terms.reloadMs,
    empty: ({ context }) => context.emptyForMs ?? 0,
    farewell: FAREWELL_MS,
  },
  guards: {
    fromHost: ({ context, event }) => 'racer' in event && event.racer === context.racers.host,
    nextRound: ({ context, event }) =>
      event.type === 'start' && event.round === (context.round?.number ?? 0) + 1,
    thisRound: ({ context, event }) => 'round' in event && event.round === context.round?.number,
    mayFire: ({ context, event }) =>
      event.type === 'fire' && rounds.mayFire(roundOf(context), event.racer, event.cell),
    reloading: ({ context, event }) =>
      'racer' in event && !!rounds.boardOf(roundOf(context), event.racer).reloading,
    decided: ({ context }) =>
      !!rounds.winnerOf(roundOf(context)) || rounds.contendersIn(roundOf(context)).length === 0,
    someoneWaits: ({ context }) => {
      const contenders = rounds.contendersIn(roundOf(context));
      return context.racers.present.some((one) => !contenders.includes(one));
    },
    contendersAway: ({ context }) =>
      rounds.contendersIn(roundOf(context)).every(({ presence }) => presence === 'away'),
    attended: ({ context }) => context.emptyForMs === undefined || !!context.racers.host,
    everyoneLeft: ({ context }) => context.racers.haveAllLeft,
    everyoneKnows: ({ context }) => context.racers.present.every(({ backlog }) => backlog === 0),
  },
  actions: {
    setMisses: assign(({ context: { terms }, event }) => {
      assertEvent(event, 'allow');
      return { terms: { ...terms, misses: event.misses } };
    }),
    newRound: assign(({ context: { env, racers, terms, starts, fleet }, event }) => {
      assertEvent(event, 'start');
      const wantedMs = Math.max(COUNTDOWN.reloads * terms.reloadMs, Math.ceil(starts.spend(1)));
      const countdownMs = Math.min(wantedMs, COUNTDOWN.longestMs);
      const { misses } = terms;
      const round = rounds.newRound(env, racers.ready, {
        number: event.round,
        misses,
        countdownMs,
        fleet: fleet ?? randomFleet(RACE_RULES, env.random),
      });
      return { round };
    }),
    announceRound: ({ context }) => {
      const { number, misses, countdownMs, secret } = roundOf(context);
      const commitment = commit(RACE_RULES, raceContext(context.racers.race, number), secret);
      const racers = rounds.racersIn(roundOf(context));
      context.racers.keepInStandings(racers);
      for (const one of racers)
        one.send({ type: 'round', number, misses, countdownMs, commitment });
      context.broadcaster.tell(racers, rosterOf(context, true));
    },
    sayGo: ({ context }) => {
      for (const one of rounds.racersIn(roundOf(context))) one.send({ type: 'go' });
    },
    queueShot: assign(({ context, event }) => {
      assertEvent(event, 'fire');
      return { round: rounds.queueShot(roundOf(context), event.racer, event.cell) };
    }),
    answerShot: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'fire');
      const { racer } = event;
      const round = rounds.fire(roundOf(context), racer, event.cell);
      enqueue.assign({ round });
      enqueue.raise({ type: 'reloaded', racer, round: round.number }, { delay: 'reload' });
      const shot = rounds.boardOf(round, racer).shots.at(-1);
      if (shot) racer.send({ type: 'answer', answer: prove(round.secret, shot) });
    }),
    endReload: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'reloaded');
      const { queued } = rounds.boardOf(roundOf(context), event.racer);
      enqueue.assign({ round: rounds.endReload(roundOf(context), event.racer) });
      if (queued !== undefined) enqueue.raise({ ...event, type: 'fire', cell: queued });
    }),
    // The standings go first, so that they are final when a racer hears that the round is over.
    announceResult: ({ context }) => {
      const round = roundOf(context);
      const [racers, winner] = [rounds.racersIn(round), rounds.winnerOf(round)];
      for (const one of racers) one.entrant.total += pointsFor(one === winner);
      if (winner) winner.entrant.wins++;
      context.broadcaster.tell(racers, rosterOf(context, false));
      for (const one of racers) {
        one.send({ type: 'finish', winner: winner?.id ?? 0, reveal: round.secret });
      }
    },
    relayChat: ({ context, event }) => {
      assertEvent(event, 'say');
      relayChat(event.racer, event, context.racers.seated);
    },
    releaseSeat: ({ context, event }) => {
      assertEvent(event, 'leave');
      context.racers.release(event.racer);
    },
    sendAway: ({ context, event }) => {
      assertEvent(event, 'send-away');
      context.racers.sendAway(event.id, event.racer);
    },
    sayGoodbye: ({ context }) => {
      context.broadcaster.stop();
      for (const one of context.racers.present) one.send({ type: 'leave' });
    },
    hangUp: ({ context }) => {
      for (const one of context.racers.all) one.hangUp();
    },
  },
});

const BetweenRounds = refereeSetup.createStateConfig({
  on: {
    start: { guard: and(['fromHost', 'nextRound']), actions: 'newRound', target: 'Countdown' },
    allow: { guard: 'fromHost', actions: 'setMisses' },
  },
});

/** The child states time a round that keeps others waiting. Only a shot starts them afresh. */
const Racing = refereeSetup.createStateConfig({
  tags: 'running',
  entry: 'sayGo',
  always: { guard: 'decided', target: 'Over' },
  on: {
    fire: [
      { guard: and(['thisRound', 'mayFire', 'reloading']), actions: 'queueShot' },
      { guard: and(['thisRound', 'mayFire']), actions: 'answerShot', target: '.NobodyWaits' },
    ],
    reloaded: { guard: 'thisRound', actions: 'endReload' },
  },
  initial: 'NobodyWaits',
  states: {
    NobodyWaits: { always: { guard: 'someoneWaits', target: 'SomeoneWaits' } },
    SomeoneWaits: {
      always: { guard: not('someoneWaits'), target: 'NobodyWaits' },
      after: { idle: '#Over' },
      initial: 'ForAShot',
      states: {
        ForAShot: { always: { guard: 'contendersAway', target: 'ForAReturn' } },
        ForAReturn: {
          always: { guard: not('contendersAway'), target: 'ForAShot' },
          after: { away: '#Over' },
        },
      },
    },
  },
});

/** The referee's side of a race. Nothing of it is stored or replayed, so it runs on the clock. */
export const refereeChart = refereeSetup.createMachine({
  id: 'referee',
  context: ({ input }) => input,
  initial: 'Open',
  states: {
    Open: {
      type: 'parallel',
      on: {
        say: { actions: 'relayChat' },
        leave: { actions: 'releaseSeat' },
        'send-away': { guard: 'fromHost', actions: 'sendAway' },
        close: 'Closing',
      },
      states: {
        Round: {
          initial: 'Lobby',
          states: {
            Lobby: BetweenRounds,
            Countdown: {
              tags: 'running',
              entry: 'announceRound',
              always: { guard: 'decided', target: 'Over' },
              after: { countdown: 'Racing' },
            },
            Racing,
            Over: { ...BetweenRounds, id: 'Over', entry: 'announceResult' },
          },
        },
        Attendance: {
          initial: 'Empty',
          states: {
            Empty: {
              always: [
                { guard: 'attended', target: 'Attended' },
                { guard: 'everyoneLeft', target: '#Closing' },
              ],
              after: { empty: '#Closing' },
            },
            Attended: { always: { guard: not('attended'), target: 'Empty' } },
          },
        },
      },
    },
    Closing: {
      id: 'Closing',
      entry: 'sayGoodbye',
      always: { guard: 'everyoneKnows', target: 'Closed' },
      after: { farewell: 'Closed' },
    },
    Closed: { type: 'final', entry: 'hangUp' },
  },
});
