import type { Hex } from '../../game/commitment';
import type { LinkState } from '../link/chart';
import type { Network } from '../link/endpoints';
import type { LinkError } from '../protocol/link-error';
import type { LobbyStatus, RoundMessage } from '../protocol/melee-message';
import { timeoutFor } from '../runtime/time-outs';
import type { Peers } from '../session/peers';
import { AddressBook } from './address-book';
import { Chat } from './chat';
import { Gossip } from './gossip';
import { MESH_TIMES } from './limits';
import { Links } from './links';
import type { Member, Mesh, MeshLine } from './mesh';
import type { Neighbour } from './neighbour';
import { Onlooker } from './onlooker';
import { OwnPresence } from './own-presence';
import { Roster } from './roster';
import type { MeshSeat } from './seat';
import { statusText } from './signed-texts';

/** A member's mesh, over the links that a match uses. mesh.proto describes what it sends. */
export class LinkedMesh implements Mesh, Peers {
  private readonly own: OwnPresence;
  private readonly roster: Roster;
  private readonly book: AddressBook;
  private readonly chat: Chat;
  private readonly onlooker: Onlooker;
  private readonly links: Links;
  private readonly gossip: Gossip;
  private askedAt = 0;
  private isHungUp = false;

  constructor(
    private readonly seat: MeshSeat,
    private readonly network: Network,
  ) {
    const own = (this.own = new OwnPresence(seat));
    const roster = (this.roster = new Roster(seat, own.status));
    const chat = (this.chat = new Chat(seat, (line) => {
      for (const neighbour of this.neighbours) neighbour.sendLines([line]);
    }));
    const onlooker = (this.onlooker = new Onlooker(seat, roster));
    this.book = new AddressBook(seat, roster);
    this.links = new Links(seat, network, this.book, {
      hasSeatFor: (key) => roster.hasSeatFor(key, this.links.keys),
      take: (neighbour, frame) => this.gossip.take(neighbour, frame),
      linked: (neighbour) => {
        this.update();
        this.gossip.ask(neighbour);
        seat.refresh();
      },
      unlinked: () => {
        this.update();
        // Until they have our new presence, the others take it that we hear that member ourselves.
        this.gossip.askAll();
        seat.refresh();
      },
    });
    const rosterChanged = (): void => {
      if (this.update()) seat.refresh();
    };
    const { neighbours } = this.links;
    this.gossip = new Gossip({ seat, neighbours, own, roster, chat, onlooker, rosterChanged });
  }

  get state(): LinkState {
    return this.links.state;
  }

  get isLeaving(): boolean {
    return (
      this.own.left && this.neighbours.some(({ answered, leavingAsk }) => answered < leavingAsk)
    );
  }

  start(): void {
    this.links.listen();
  }

  members(): readonly Member[] {
    return this.roster.members;
  }

  setStatus(status: LobbyStatus): void {
    if (statusText(status) === statusText(this.own.status)) return;
    this.own.status = status;
    this.update();
    // A melee can begin before the next tick, and its players must find each other after a crash.
    if (status.melee !== undefined) this.book.save();
  }

  send(messages: readonly RoundMessage[]): void {
    this.gossip.isStalled = false;
    for (const neighbour of this.neighbours) {
      neighbour.sendRounds(messages);
    }
  }

  say(line: MeshLine): void {
    this.chat.say(line);
  }

  hasAnswered(key: Hex): boolean {
    return this.gossip.hasAnswered(key);
  }

  leave(): void {
    this.own.left = true;
    this.update();
    for (const neighbour of this.neighbours) neighbour.leavingAsk = this.gossip.ask(neighbour);
  }

  follow(): void {
    this.gossip.noticeNewMelee();
  }

  tick(): void {
    const { seat, gossip, roster } = this;
    if (this.state.closed) return;
    const now = seat.env.clock.now();
    for (const neighbour of this.neighbours) {
      const limitMs = timeoutFor(MESH_TIMES.presenceWithinMs, neighbour.connection.roundTripMs);
      const isNameless = !roster.presenceOf(neighbour.key) && now - neighbour.linkedAt > limitMs;
      if (isNameless) this.links.drop(neighbour, { code: 'no-greeting' });
    }
    if (this.network.contact) this.own.listenAt(this.network.contact());
    this.update();
    this.book.save();

    const isStalled = gossip.isStalled && gossip.holding() !== undefined;
    gossip.isStalled = true;
    if (!isStalled && Math.abs(now - this.askedAt) < MESH_TIMES.idleAskMs) return;
    this.askedAt = now;
    gossip.askAll();
  }

  /** Members are found by their presences, so this takes no address. */
  redial(): void {
    this.links.redial();
  }

  hangUp(reason?: LinkError): void {
    if (this.isHungUp) return;
    this.isHungUp = true;
    this.chat.stop();
    this.links.hangUp(reason);
    this.seat.refresh();
  }

  private get neighbours(): Neighbour[] {
    return [...this.links.neighbours.values()];
  }

  /** Brings our presence, the members and the dialing up to date. Says whether the members changed. */
  private update(): boolean {
    const { own, roster, links, seat } = this;
    const { keys } = links;
    const presence = own.renew(keys);
    if (presence) for (const neighbour of this.neighbours) neighbour.sendPresences([presence]);
    const hasChanged = roster.update(keys, own.status);
    const isKnown = (key: Hex): boolean => key === seat.seating.key || !!roster.presenceOf(key);
    this.chat.keepOnly(isKnown);
    this.onlooker.keepOnly(isKnown);
    links.dialMissing();
    return hasChanged;
  }
}
