import type { Answer, Hex } from '../../game/commitment';
import { MELEE_RULES, boardOf, isAfloat, type PlayerIndex } from '../../game/melee/battle';
import { survivalBonus, volleyPoints } from '../../game/melee/standings';
import { shipAt } from '../../game/ship';
import { remembered } from '../../game/remembered';
import type { Shot } from '../../game/shots';
import { distinctName } from '../../game/text';
import { shotOf } from '../../game/transcript';
import type { MeleePlayerView, MeleeView, MeleeWait, MemberView } from '../api/melee-view';
import type { Member } from '../mesh/mesh';
import { holdingOut, unmoved } from './agreement';
import { stateOf, type MeleeSnapshot } from './chart';
import { toSeconds, type Deadlines } from './deadlines';
import { termsFor, type LobbyWait } from './lobby';
import { latestVote, rivalsOf, type Play, type Round } from './play';
import type { RoundRunner } from './round-runner';

export interface LiveState {
  readonly members: readonly Member[];
  readonly lobbyWait: LobbyWait | undefined;
  readonly runner: RoundRunner | undefined;
  readonly deadlines: Deadlines;
}

/** The melee that is on screen. In the lobby there is none. */
const playShown = (snapshot: MeleeSnapshot): Play | undefined =>
  snapshot.matches('Setup') || snapshot.matches('Ready') ? undefined : snapshot.context.play;

/** A name for each member that is unlike any other. Those in the melee keep the ones in its terms. */
export function namesOf(snapshot: MeleeSnapshot, members: readonly Member[]): Map<Hex, string> {
  const names = new Map(playShown(snapshot)?.terms.players.map(({ key, name }) => [key, name]));
  const hereFirst = [...members].sort(
    (a, b) => +(b.presence === 'here') - +(a.presence === 'here'),
  );
  for (const { key, name } of hereFirst) {
    if (!names.has(key)) names.set(key, distinctName(name, [...names.values()]));
  }
  return names;
}

/** A View is made for every message, and a board changes only once in a volley. */
const shotsOf = remembered((answers: readonly Answer[]): Shot[] =>
  answers.map((answer) => shotOf(MELEE_RULES, answer)),
);

function playerViews({ round, tally }: RoundRunner, here: readonly Member[]): MeleePlayerView[] {
  const { terms, battle, me, step, ending } = round;
  const earned = volleyPoints(battle);
  const hasResult = !!ending && ending.result !== 'none';
  const hasPicked = (player: PlayerIndex): boolean =>
    step === 'pick'
      ? tally.moves.some(({ author }) => author === player) || (player === me && !!round.pick)
      : step === 'open' || step === 'answers';

  return terms.players.map(({ key, name, computer, total }, player) => {
    const board = boardOf(battle, player);
    const bonus = hasResult ? survivalBonus(battle, player) : 0;
    const points = (earned[player] ?? 0) + bonus;
    return {
      id: key,
      name,
      me: player === me,
      computer,
      connected: here.some((member) => member.key === key),
      total: total + (ending && !hasResult ? 0 : points),
      shots: shotsOf(board.answers),
      afloat: isAfloat(board),
      out: board.out,
      picked: isAfloat(board) && hasPicked(player),
      points,
      bonus,
      fleet: board.reveal?.ships.map((ship, index) => shipAt(MELEE_RULES, index, ship)),
    };
  });
}

function roundWait(
  { round, tally, inDoubt }: RoundRunner,
  players: readonly MeleePlayerView[],
  deadlines: Deadlines,
): MeleeWait | undefined {
  if (round.step === 'done') return undefined;
  const vote = latestVote(round);
  const owing = (inDoubt ? rivalsOf(round) : unmoved(round, tally)).filter(
    (player) => !vote.includes(player),
  );
  const isVoting = vote.length > 0 && owing.length === 0;
  const late = (isVoting ? holdingOut(round, tally, vote) : owing).flatMap((i) => players[i] ?? []);
  if (late.length === 0) return undefined;
  const isLate = deadlines.isLate(round) || late.some(({ connected }) => !connected);
  return {
    for: isVoting ? 'vote' : round.step,
    from: late.map(({ name }) => name),
    ...(isLate && { secondsLeft: deadlines.secondsLeft(round, isVoting ? 'vote' : 'move') }),
  };
}

function lobbyWaitView(wait: LobbyWait, me: Hex, names: Map<Hex, string>): MeleeWait | undefined {
  if (wait.for === 'players') return wait;
  const from = wait.from.flatMap(({ key }) => (key === me ? [] : (names.get(key) ?? [])));
  const secondsLeft = wait.msLeft === undefined ? undefined : toSeconds(wait.msLeft);
  return from.length > 0 ? { for: wait.for, from, secondsLeft } : undefined;
}

const secondsToPick = (round: Round, deadlines: Deadlines): number =>
  toSeconds(deadlines.msToPick(round));

export function meleeView(snapshot: MeleeSnapshot, live: LiveState): MeleeView {
  const { members, lobbyWait, deadlines } = live;
  const { key: me, fleet, chatLog, left } = snapshot.context;
  const state = stateOf(snapshot);
  const names = namesOf(snapshot, members);
  const here = members.filter(({ presence }) => presence === 'here');
  const runner = playShown(snapshot) && live.runner;
  const players = runner ? playerViews(runner, here) : [];
  const next = runner ? undefined : termsFor(here);
  const memberView = ({ key, computer, status }: Member, index: number): MemberView => ({
    id: key,
    name: names.get(key) ?? '',
    me: key === me,
    computer,
    connected: true,
    total: (next?.players[index] ?? players.find(({ id }) => id === key))?.total ?? 0,
    stage: status.stage,
  });
  const isCutOff = here.length <= 1 && players.some((player) => !player.me && !player.out);
  const msToReady = lobbyWait?.for === 'ready' && state === 'Setup' ? lobbyWait.msLeft : undefined;

  return {
    kind: 'melee',
    state,
    number: (runner?.round.terms ?? next)?.number ?? 1,
    members: here.map(memberView),
    players,
    volleys: runner?.round.battle.volleys ?? [],
    fleet,
    pick: runner?.round.pick?.cell,
    secondsToPick:
      runner && state === 'Aiming' ? secondsToPick(runner.round, deadlines) : undefined,
    secondsToReady: msToReady === undefined ? undefined : toSeconds(msToReady),
    waiting: runner
      ? roundWait(runner, players, deadlines)
      : lobbyWait && lobbyWaitView(lobbyWait, me, names),
    ending: runner?.round.ending,
    chat: { lines: chatLog.lines, hidden: 0, open: !left },
    link: { status: isCutOff && state !== 'Over' ? 'reconnecting' : 'connected' },
  };
}
