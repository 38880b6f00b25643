import { and, assertEvent, assign, setup, type SnapshotFrom, type StateValue } from 'xstate';
import { saltsNeeded, type Hex } from '../../game/commitment';
import { MELEE_RULES, playersAfloat } from '../../game/melee/battle';
import { targetsOf } from '../../game/melee/volley';
import type { MeleeState } from '../api/melee-view';
import type { MeleeAct, MeleeActOf } from '../protocol/melee-act';
import * as member from './context';
import * as melee from './play';
import { totalsAfter } from './totals';

interface Args {
  readonly context: member.MeleeContext;
  readonly event: MeleeAct;
}

function playOf({ play }: member.MeleeContext): melee.Play {
  if (!play) throw new Error('No melee has begun');
  return play;
}

/** Makes a guard, or the change of an action, from a function of the melee and one type of event. */
function on<Type extends MeleeAct['type'], Value>(
  type: Type,
  use: (play: melee.Play, event: MeleeActOf<Type>) => Value,
): (args: Args) => Value {
  return ({ context, event }) => {
    if (event.type !== type) throw new Error(`Only for ${type}`);
    return use(playOf(context), event as MeleeActOf<Type>);
  };
}

const meleeSetup = setup({
  types: { context: {} as member.MeleeContext, events: {} as MeleeAct },
  guards: {
    here: ({ context }) => !context.left,
    legalLayout: ({ event }) => event.type === 'arrange' && !!member.fleetIfLegal(event.layout),
    fleetPlaced: ({ context, event }) =>
      event.type === 'ready' && !!context.fleet && event.salts.length === saltsNeeded(MELEE_RULES),
    amongPlayers: ({ context, event }) =>
      event.type === 'begin' && member.isInTerms(context, event),
    canLand: on('pick', ({ battle, me }, { cell }) => {
      return targetsOf(battle, { player: me, cell }).length > 0;
    }),
    widensVote: on('vote', (play, { out }) => {
      const before = melee.latestVote(play);
      const isOfRivals = melee.isWithin(out, melee.rivalsOf(play));
      return isOfRivals && out.length > before.length && melee.isWithin(before, out);
    }),
    everyoneMoved: on('complete', (play, { moves }) => melee.isWholeRound(play, moves)),
    votedForIt: on('go-on', (play, { without }) => {
      const out = without.map(({ player }) => player);
      return out.length > 0 && melee.isWithin(out, melee.latestVote(play));
    }),
    sunk: ({ context: { play } }) => !!play && !playersAfloat(play.battle).includes(play.me),
    lastAfloat: ({ context: { play } }) => !!play && playersAfloat(play.battle).length <= 1,
    ended: ({ context }) => !!context.play?.ending,
    unrecorded: ({ context: { play } }) => !!play?.ending && !play.recorded,
    mayChat: ({ context, event }) =>
      event.type === 'line' &&
      member.hasLinesLeft(context, event.key) &&
      !member.isTooFast(context, event) &&
      member.isNewLine(context, event),
  },
  actions: {
    arrange: assign(({ event }) => {
      assertEvent(event, 'arrange');
      return { fleet: member.fleetIfLegal(event.layout) };
    }),
    enter: assign(({ context, event }) => {
      assertEvent(event, 'ready');
      return { salts: event.salts, entry: context.entry + 1 };
    }),
    begin: assign(({ context, event }) => {
      assertEvent(event, 'begin');
      return member.begin(context, event);
    }),
    pick: assign({
      play: on('pick', (play, { cell, salt }) => ({ ...play, pick: { cell, salt } })),
    }),
    vote: assign({
      play: on('vote', (play, { out }) => ({ ...play, votes: [...play.votes, out] })),
    }),
    takeFleets: assign({
      play: on('complete', (play, { moves }) => melee.takeFleets(play, moves)),
    }),
    score: assign({ play: on('complete', (play, { moves }) => melee.scoreVolley(play, moves)) }),
    finish: assign({ play: on('complete', (play, { moves }) => melee.takeReveals(play, moves)) }),
    addUp: assign({ totals: ({ context }) => totalsAfter(context.totals, playOf(context)) }),
    nextRound: assign({ play: on('complete', melee.nextRound) }),
    goOn: assign({ play: on('go-on', melee.goOn) }),
    giveUp: assign({
      play: on('give-up', (play, { why }): melee.Play => {
        return { ...play, gaveUp: true, ending: { result: 'none', why } };
      }),
    }),
    noteRecord: assign({ play: on('recorded', (play) => ({ ...play, recorded: true })) }),
    // Everyone has seen the last fleet.
    clearFleet: assign({ fleet: undefined }),
    logLine: assign(({ context, event }) => {
      assertEvent(event, 'line');
      return member.logLine(context, event);
    }),
    leave: assign({ left: true }),
  },
});

const complete = (target: string, ...actions: ('takeFleets' | 'score' | 'finish' | 'addUp')[]) =>
  ({
    guard: and(['here', 'everyoneMoved']),
    actions: [...actions, 'nextRound' as const],
    target,
  }) as const;

/**
 * One member's part in a series of melees. Each state of `Playing` is a round. Everyone's moves
 * `complete` it; otherwise the players `go-on` without someone, and play the same round again.
 * Like the match chart, it has no clock and replays exactly.
 */
export const meleeChart = meleeSetup.createMachine({
  id: 'melee',
  // `transition` starts a chart without input at every step, so `openingMelee` gives the real one.
  context: member.initialContext(''),
  initial: 'Setup',
  on: {
    line: { guard: and(['here', 'mayChat']), actions: 'logLine' },
    recorded: { guard: 'unrecorded', actions: 'noteRecord' },
    leave: { guard: 'here', actions: 'leave' },
  },
  states: {
    Setup: {
      on: {
        arrange: { guard: and(['here', 'legalLayout']), actions: 'arrange' },
        ready: { guard: and(['here', 'fleetPlaced']), actions: 'enter', target: 'Ready' },
      },
    },
    Ready: {
      on: { begin: { guard: and(['here', 'amongPlayers']), actions: 'begin', target: 'Playing' } },
    },
    Playing: {
      initial: 'Committing',
      always: { guard: 'ended', target: 'Over' },
      on: {
        vote: { guard: and(['here', 'widensVote']), actions: 'vote' },
        'go-on': { guard: and(['here', 'votedForIt']), actions: 'goOn' },
        'give-up': { guard: 'here', actions: 'giveUp' },
      },
      states: {
        Committing: { on: { complete: complete('Volley', 'takeFleets') } },
        Volley: {
          initial: 'Aiming',
          always: { guard: 'lastAfloat', target: 'Revealing' },
          states: {
            Aiming: {
              always: { guard: 'sunk', target: 'Picked' },
              on: { pick: { guard: and(['here', 'canLand']), actions: 'pick', target: 'Picked' } },
            },
            Picked: { on: { complete: complete('Opening') } },
            Opening: { on: { complete: complete('Answering') } },
            Answering: { on: { complete: complete('Aiming', 'score') } },
          },
        },
        Revealing: { on: { complete: complete('#melee.Over', 'finish', 'addUp') } },
      },
    },
    Over: { on: { rematch: { guard: 'here', actions: 'clearFleet', target: 'Setup' } } },
  },
});

export type MeleeSnapshot = SnapshotFrom<typeof meleeChart>;

export function openingMelee(key: Hex): MeleeSnapshot {
  return meleeChart.resolveState({ value: 'Setup', context: member.initialContext(key) });
}

const leafOf = (value: StateValue | undefined): string | undefined =>
  typeof value === 'object' ? leafOf(Object.values(value)[0]) : value;

export const stateOf = ({ value }: MeleeSnapshot): MeleeState => leafOf(value) as MeleeState;

const STEPS: Partial<Record<MeleeState, melee.Step>> = {
  Committing: 'fleet',
  Aiming: 'pick',
  Picked: 'pick',
  Opening: 'open',
  Answering: 'answers',
  Revealing: 'reveal',
};

/** The round of the latest melee. Once that has ended, it is the round that nobody waits for. */
export function roundOf(snapshot: MeleeSnapshot): melee.Round | undefined {
  const { play } = snapshot.context;
  return play && { ...play, step: STEPS[stateOf(snapshot)] ?? 'done' };
}
