import type { Hex } from '../../game/commitment';
import type { MELEE } from '../../game/melee/battle';
import type { RACE } from '../../game/race';
import type { RulesName } from '../../game/rules';
import type { NearbyView, Visibility } from '../api/view';
import type { ListedMelee } from '../protocol/melee-listing';
import type { ListedRace } from '../protocol/race-listing';

/** What a waiting host tells the local network. */
export interface Listing {
  readonly name: string;
  readonly rules: RulesName | typeof RACE | typeof MELEE;
  readonly port: number;
  readonly fingerprint: Hex;
  readonly race?: ListedRace;
  readonly melee?: ListedMelee;
}

export interface Advertisement {
  revise(listing: Listing): void;
  withdraw(): void;
}

/** Games on the local network. Neither call fails, and neither reports once it has been ended. */
export interface Discovery {
  announce(listing: Listing, report: (visibility: Visibility) => void): Advertisement;
  /** Returns the function that stops looking. */
  browse(report: (nearby: NearbyView) => void): () => void;
}
