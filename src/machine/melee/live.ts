import type { Cell } from '../../game/cell';
import type { Hex } from '../../game/commitment';
import { openCells } from '../../game/melee/volley';
import { pick } from '../../game/random';
import type { Failure } from '../../game/result';
import type { MeleeView } from '../api/melee-view';
import type { Holding, Mesh, MeshGame, MeshLine } from '../mesh/mesh';
import type { MeleeAct } from '../protocol/melee-act';
import type { MemberInfo } from '../protocol/melee-handshake';
import { messageId } from '../protocol/melee-ids';
import type { RoundMessage } from '../protocol/melee-message';
import type { ChannelOf, LiveGame, ModeSession } from '../session/game-mode';
import { UnsavedRecords } from '../session/unsaved-records';
import { roundOf, stateOf, type MeleeSnapshot } from './chart';
import { Deadlines } from './deadlines';
import { Lobby, statusOf, type LobbyState } from './lobby';
import type { MeleeConditions, MeleeMove } from './moves';
import type { Pool } from './pool';
import { recordOf, type MeleeRecord, type SaveMelee } from './record';
import { RoundRunner } from './round-runner';
import { meleeView, namesOf } from './to-view';

interface MeleeOptions {
  readonly saveRecord?: SaveMelee;
  /** The first melee is to wait for this many players. */
  readonly wanted?: number;
}

export interface MeleeTypes {
  seating: MemberInfo;
  state: MeleeSnapshot;
  conditions: MeleeConditions;
  move: MeleeMove;
  view: MeleeView;
  options: MeleeOptions;
  live: LiveMelee;
  peers: Mesh;
}

type MeleeChannel = ChannelOf<MeleeTypes>;

/** What a member has besides its chart: the lobby, the messages of the round under way, and the clock. */
export class LiveMelee implements LiveGame<MeleeTypes>, MeshGame {
  private readonly unsaved: UnsavedRecords<MeleeRecord>;
  private readonly deadlines: Deadlines;
  private readonly lobby: Lobby;
  private lobbyState: LobbyState = {};
  private runner: RoundRunner | undefined;
  /** Of the melee before, for a player who crashed in its last round. */
  private earlierPool: Pool | undefined;
  private followed: MeleeSnapshot | undefined;
  /** Every subscriber asks for the View after every message, so it is kept until the next change. */
  private shown: MeleeView | undefined;
  private isFollowing = false;
  private aimed: Cell | undefined;

  constructor(
    private readonly session: ModeSession<MeleeTypes>,
    private readonly options: MeleeOptions,
  ) {
    this.unsaved = new UnsavedRecords(options.saveRecord);
    this.deadlines = new Deadlines(session.env.clock);
    this.lobby = new Lobby(session.seating.key, session.env.clock);
  }

  get storageError(): Failure | undefined {
    return this.unsaved.storageError;
  }

  get isLeaving(): boolean {
    return this.session.peers.isLeaving;
  }

  get isFinished(): boolean {
    const { channel } = this.session;
    return !channel || (channel.state.context.left && !this.storageError);
  }

  /** Of the latest melee, if it has a result. */
  get record(): MeleeRecord | undefined {
    return this.runner && recordOf(this.runner.round);
  }

  /** Where to fire if the player's time runs out. */
  aim(cell: Cell | undefined): void {
    this.aimed = cell;
  }

  conditions({ state }: MeleeChannel): MeleeConditions {
    const members = this.session.peers.members();
    const names = namesOf(state, members);
    const staying = members.filter(({ presence }) => presence !== 'left');
    return { names: staying.map(({ key }) => ({ key, name: names.get(key) ?? '' })) };
  }

  view({ state }: MeleeChannel): MeleeView {
    const { deadlines, lobbyState, runner } = this;
    const members = this.session.peers.members();
    this.shown ??= meleeView(state, { members, lobbyWait: lobbyState.wait, runner, deadlines });
    return this.shown;
  }

  /** Each step that this makes calls it again, so only the outermost call makes any. */
  follow(channel: MeleeChannel): void {
    this.shown = undefined;
    this.takeUp(channel.state);
    if (this.isFollowing) return;
    this.isFollowing = true;
    this.deadlines.noticeSleep();
    try {
      while (this.step(channel));
    } finally {
      this.isFollowing = false;
      this.shown = undefined;
    }
  }

  take(message: RoundMessage): Hex | undefined {
    const { runner } = this;
    const author = runner?.pool.melee === message.melee ? runner.take(message) : undefined;
    if (author) this.session.refresh();
    return author;
  }

  holding(): Holding | undefined {
    const { runner } = this;
    return runner && !runner.round.ending
      ? { melee: runner.pool.melee, ids: runner.pool.ids }
      : undefined;
  }

  lackedBy({ melee, ids }: Holding): RoundMessage[] {
    const pool = [this.runner?.pool, this.earlierPool].find((held) => held?.melee === melee);
    return pool?.messages.filter((message) => !ids.includes(messageId(message))) ?? [];
  }

  hear({ from: key, number, text, to }: MeshLine): void {
    const { channel, peers } = this.session;
    if (!channel) return;
    const names = namesOf(channel.state, peers.members());
    const from = names.get(key) ?? '';
    this.act({ type: 'line', key, number, text, from, to: to && names.get(to) });
  }

  players(): readonly Hex[] {
    const round = this.runner?.round;
    if (!round || round.ending) return [];
    return round.terms.players.filter((_, i) => !round.battle.boards[i]?.out).map(({ key }) => key);
  }

  private act(melee: MeleeAct): boolean {
    return this.session.channel?.act({ type: 'melee', melee })?.ok ?? false;
  }

  /** Brings the runner, and what the others have been told, level with the chart. */
  private takeUp(state: MeleeSnapshot): void {
    const before = this.followed;
    if (state === before) return;
    this.followed = state;
    const { peers, env, seating, journal } = this.session;
    const { play, left, saying } = state.context;
    const round = play !== before?.context.play || left ? roundOf(state) : undefined;
    if (round && round.terms !== this.runner?.round.terms) {
      const inDoubt = this.runner?.inDoubt ?? journal.past.some(({ type }) => type !== 'seat');
      const deps = { env, secret: seating.secret, mesh: peers, deadlines: this.deadlines };
      this.earlierPool = this.runner?.pool;
      this.runner = new RoundRunner(deps, round, inDoubt);
      this.lobby.reset();
    }
    if (round) this.runner?.enter(round, left);
    this.runner?.speak();
    if (saying && saying !== before?.context.saying) {
      const { key: from, number, text, toKey: to } = saying;
      peers.say({ from, number, text, to });
    }
    if (left && !before?.context.left) peers.leave();
  }

  /** Does the next thing that needs no player, and says whether the chart has moved. */
  private step({ state }: MeleeChannel): boolean {
    const { session, runner } = this;
    runner?.speak();
    if (this.saveRecord()) return true;
    if (state.context.left) return false;
    if (!state.matches('Playing') || !runner) return this.stepLobby(state);

    this.tellStatus(state);
    const act = runner.nextAct();
    if (act) return this.act(act);
    const { battle, me } = runner.round;
    if (stateOf(state) !== 'Aiming' || this.deadlines.msToPick(runner.round) > 0) return false;
    const open = openCells(battle, me);
    const cell = open.find((one) => one === this.aimed) ?? pick(open, session.env.random);
    return session.move({ type: 'fire', cell }).ok;
  }

  private stepLobby(state: MeleeSnapshot): boolean {
    const { session } = this;
    // Setup opens with a legal random fleet, so that Ready works at once.
    if (state.matches('Setup') && !state.context.fleet) return session.move({ type: 'random' }).ok;
    // The lobby counts this member by what it has told the others.
    this.tellStatus(state);
    this.lobbyState = this.lobby.look(session.peers.members(), state.matches('Ready'));
    this.tellStatus(state);
    const { proposal, wait } = this.lobbyState;
    if (!proposal || wait) return false;
    this.lobbyState = {};
    return this.act({ type: 'begin', at: session.env.clock.now(), terms: proposal.terms });
  }

  private tellStatus(state: MeleeSnapshot): void {
    const { proposal } = this.lobbyState;
    this.session.peers.setStatus(statusOf(state, proposal, this.options.wanted ?? 0));
  }

  /** The journal is told, so that resuming does not bring back a record that has been deleted. */
  private saveRecord(): boolean {
    const record = this.runner?.round.recorded ? undefined : this.record;
    if (record) this.unsaved.add(record.number, record);
    return this.unsaved.flush() && !!record && this.act({ type: 'recorded' });
  }
}
