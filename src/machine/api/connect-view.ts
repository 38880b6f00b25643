import type { MELEE } from '../../game/melee/battle';
import type { RACE } from '../../game/race';
import type { RulesName } from '../../game/rules';
import type { Sentence } from '../../game/sentence';
import type { ListedMelee } from '../protocol/melee-listing';
import type { ListedRace } from '../protocol/race-listing';
import type { ServerError } from '../protocol/server-error';

export interface LabelledAddress {
  /** Such as "Wi-Fi", "VPN" or "This computer". */
  readonly label: Sentence;
  readonly address: string;
}

/** Where a guest can reach this host. */
export interface JoinInfo {
  /** The likeliest to work comes first. */
  readonly addresses: readonly LabelledAddress[];
  readonly port: number;
  /** The first address as a link that also carries the certificate's fingerprint. */
  readonly invite: string;
  readonly safetyCode: string;
  /** While it has an address, that comes first above. */
  readonly room?: RoomView;
  /** The host could not have its old port back, and the guest has yet to find the new one. */
  readonly moved?: boolean;
  /** For a port on this computer. Its addresses are among those above. */
  readonly internet?: InternetView;
  /** Missing where no guest can be let in from a browser. */
  readonly web?: WebInviteView;
}

/** Whether guests can come from a browser, with nothing installed. */
export interface WebInviteView {
  /** It is `closed` until the player invites a phone. `failed` waits for the player. */
  readonly status: 'closed' | 'opening' | 'open' | 'failed';
  readonly error?: Sentence;
  /** Each `address` is a whole URL. The likeliest to work comes first. */
  readonly links: readonly LabelledAddress[];
  /** The host could not have its old web port back, so a guest's old link no longer works. */
  readonly moved?: boolean;
}

/** Why a port cannot be opened to the internet. Each has a sentence in locales/en/internet.ts. */
export type RouterFault =
  /** The port is open on loopback or IPv6 alone, so no router was asked. */
  | 'bound'
  | 'no-router'
  | 'refused'
  /** The router is itself behind another, such as a carrier's. */
  | 'shared-address'
  | 'nonsense';

/** Whether the router forwards a host's port. */
export interface InternetView {
  /** `reopening` goes on until it succeeds. `failed` waits for the player. */
  readonly status: 'closed' | 'opening' | 'open' | 'reopening' | 'failed';
  readonly fault?: RouterFault;
  /** The router's public address and port, for as long as the lease lasts. */
  readonly address?: string;
  readonly invite?: string;
  /** That is not the address it was, and the guest has yet to use the new one. */
  readonly moved?: boolean;
  /** This computer's own global address, which needs no mapping. A firewall may still bar it. */
  readonly ipv6?: string;
  readonly ipv6Invite?: string;
}

/** A host's room on a server. */
export interface RoomView {
  readonly server: string;
  readonly listed: boolean;
  /** `reopening` goes on until it succeeds. `failed` is final. */
  readonly status: 'opening' | 'open' | 'reopening' | 'failed';
  readonly error?: Sentence;
  readonly cause?: ServerError['cause'];
  readonly code?: string;
  /** The server would not give the old code back, and the guest has yet to use the new one. */
  readonly moved?: boolean;
  /** The server's address with the room's code, once there is one. */
  readonly address?: string;
  readonly invite?: string;
  /** The room's URL, if the server lets guests in from a browser. */
  readonly link?: string;
}

/** `off` is the player's preference. `disabled` is the command line's, and cannot be undone. */
export type DiscoveryOff = 'off' | 'disabled';

/** `denied` is macOS's Local Network permission. */
export type DiscoveryFailure = 'unavailable' | 'denied';

/** Whether a hosted game is announced on the local network. One in a `private` room is not. */
export type Visibility = 'starting' | 'visible' | DiscoveryFailure | 'private' | DiscoveryOff;

export interface ListedGame {
  readonly id: number;
  /** Cleaned, and unlike any other in the list. */
  readonly name: string;
  readonly address: string;
  /** Missing for a game that takes another version of the app. */
  readonly offer?: {
    readonly rules: RulesName | typeof RACE | typeof MELEE;
    readonly invite: string;
  };
  /** For a race, unless its server is too old to say. */
  readonly race?: ListedRace;
  /** Likewise for a melee. */
  readonly melee?: ListedMelee;
}

export interface NearbyView {
  /** `looked` once hosts have had time to answer. The looking goes on. */
  readonly status: 'looking' | 'looked' | DiscoveryFailure | DiscoveryOff;
  readonly games: readonly ListedGame[];
}

export interface LobbyView {
  readonly server: string;
  /** It is asked again every few seconds, even after it has failed. */
  readonly status: 'loading' | 'listed' | 'failed';
  readonly error?: Sentence;
  readonly games: readonly ListedGame[];
}

export interface HostingView {
  readonly kind: 'hosting';
  /** Missing for the moment that it takes to open the port. */
  readonly invitation?: JoinInfo;
  /** They can be changed until a guest arrives. */
  readonly rules: RulesName;
  readonly visibility: Visibility;
}

export interface JoiningView {
  readonly kind: 'joining';
  /** What was last submitted, as it was typed. */
  readonly address: string;
  readonly recent: readonly string[];
  readonly connecting: boolean;
  /** Something has answered, but slowly, so connecting will take a while. */
  readonly slow?: boolean;
  /** Missing while connecting, unless the player had been looking. */
  readonly nearby?: NearbyView;
  /** Once the player has asked for one. */
  readonly lobby?: LobbyView;
}
