import type { Hex } from '../../game/commitment';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../game/melee/battle';
import { MELEE_TIMES } from '../../game/melee/times';
import { distinctName } from '../../game/text';
import type { Member } from '../mesh/mesh';
import { meleeId } from '../protocol/melee-ids';
import type { LobbyStatus, MeleeTerms } from '../protocol/melee-message';
import type { Clock } from '../runtime/environment';
import type { MeleeSnapshot } from './chart';
import { OWED_WITHIN_MS } from './deadlines';
import { agreedTotal, capped } from './totals';

/** The terms of a melee among these members. Everyone who has their presences makes the same. */
export function termsFor(members: readonly Member[]): MeleeTerms {
  const stated = members.map(({ status }) => status.totals);
  const names: string[] = [];
  const players = members.map(({ key, computer, status: { entry }, ...member }) => {
    const name = distinctName(member.name, names);
    names.push(name);
    return { key, entry, name, total: agreedTotal(stated, key), ...(computer && { computer }) };
  });
  return { number: capped(1 + Math.max(0, ...stated.map(({ number }) => number))), players };
}

export type LobbyWait =
  | { readonly for: 'players'; readonly count: number }
  | {
      readonly for: 'melee' | 'seat' | 'ready' | 'start';
      readonly from: readonly Member[];
      readonly msLeft?: number;
    };

export interface LobbyState {
  /** The melee that this member would play now. */
  readonly proposal?: { readonly id: Hex; readonly terms: MeleeTerms };
  /** Missing once the proposal is agreed, so that it can begin. */
  readonly wait?: LobbyWait;
}

function propose(members: readonly Member[]): NonNullable<LobbyState['proposal']> {
  const terms = termsFor(members);
  return { id: meleeId(terms), terms };
}

/** A melee that someone has begun with us in it. They may have had our word sooner than we had theirs. */
function begunWith(me: Hex, members: readonly Member[]): LobbyState['proposal'] {
  for (const { status } of members) {
    if (status.stage !== 'playing' || !status.keys.includes(me)) continue;
    const players = members.filter(({ key }) => status.keys.includes(key));
    const proposal = players.length >= MIN_PLAYERS ? propose(players) : undefined;
    if (proposal?.id === status.melee) return proposal;
  }
  return undefined;
}

/** What the others are told of this member. */
export function statusOf(
  snapshot: MeleeSnapshot,
  proposal: LobbyState['proposal'],
  wanted: number,
): LobbyStatus {
  const { entry, totals, play } = snapshot.context;
  const common = { entry, totals, wanted: play ? 0 : wanted };
  const naming = (melee?: Hex, terms?: MeleeTerms) => ({
    melee,
    keys: terms?.players.map(({ key }) => key) ?? [],
  });
  if (snapshot.matches('Playing')) {
    return { ...common, stage: 'playing', ...naming(play?.battle.id, play?.terms) };
  }
  return snapshot.matches('Ready')
    ? { ...common, stage: 'ready', ...naming(proposal?.id, proposal?.terms) }
    : { ...common, stage: 'not-ready', ...naming() };
}

/** Works out who is to play the next melee. It begins once they have all proposed the same. */
export class Lobby {
  /** Since when enough members have been ready. */
  private enoughSince: number | undefined;
  /** Since when each has not agreed. New terms restart nothing, since any member can cause them. */
  private differingSince = new Map<Hex, number>();
  /** Members who were ready, and still would not agree in time. */
  private readonly skipped = new Set<Hex>();

  constructor(
    private readonly me: Hex,
    private readonly clock: Clock,
  ) {}

  look(members: readonly Member[], isReady: boolean): LobbyState {
    const begun = isReady ? begunWith(this.me, members) : undefined;
    if (begun) return { proposal: begun };

    const here = members.filter(({ presence }) => presence === 'here');
    const seated = here.slice(0, MAX_PLAYERS);
    const hindrance = this.hindrance(here, seated);
    const ready = seated.filter(({ status }) => status.stage === 'ready');
    const unready = seated.filter((member) => !ready.includes(member));
    if (hindrance ?? ready.length < MIN_PLAYERS) {
      this.enoughSince = undefined;
      this.differingSince.clear();
      return { wait: hindrance ?? { for: 'ready', from: unready } };
    }

    this.enoughSince ??= this.clock.now();
    // A newcomer does not start the wait again for those who have sat through it.
    const proposing = ready.filter(({ key, status }) => key !== this.me && status.melee);
    const waitedMs = proposing.length >= 2 ? Infinity : this.clock.now() - this.enoughSince;
    const msLeft = Math.max(0, MELEE_TIMES.readyMs - waitedMs);
    if (!isReady || (unready.length > 0 && msLeft > 0)) {
      this.differingSince.clear();
      return { wait: { for: 'ready', from: unready, msLeft } };
    }
    return this.agreeAmong(ready);
  }

  /** The lobby after a melee starts afresh. */
  reset(): void {
    this.enoughSince = undefined;
    this.differingSince.clear();
    this.skipped.clear();
  }

  private hindrance(here: readonly Member[], seated: readonly Member[]): LobbyWait | undefined {
    const playing = here.filter(({ status }) => status.stage === 'playing');
    if (playing.length >= 2) return { for: 'melee', from: playing };
    if (seated.every(({ key }) => key !== this.me)) return { for: 'seat', from: seated };
    const wanted = Math.max(MIN_PLAYERS, ...seated.map(({ status }) => status.wanted));
    return seated.length < wanted ? { for: 'players', count: wanted - seated.length } : undefined;
  }

  private agreeAmong(ready: readonly Member[]): LobbyState {
    const willing = ready.filter(({ key }) => !this.skipped.has(key));
    const players = willing.length >= MIN_PLAYERS ? willing : ready;
    const proposal = propose(players);
    const from = players.filter(
      ({ key, status }) => key !== this.me && status.melee !== proposal.id,
    );
    const [now, before] = [this.clock.now(), this.differingSince];
    this.differingSince = new Map(from.map(({ key }) => [key, before.get(key) ?? now]));
    if (from.length === 0) return { proposal };

    if (players.length - from.length < MIN_PLAYERS)
      return { proposal, wait: { for: 'start', from } };
    for (const [key, since] of this.differingSince) {
      if (now - since >= OWED_WITHIN_MS) this.skipped.add(key);
    }
    const msLeft = OWED_WITHIN_MS - (now - Math.max(...this.differingSince.values()));
    return { proposal, wait: { for: 'start', from, msLeft } };
  }
}
