import type { LinkState } from '../link/chart';
import type { LinkError } from '../protocol/link-error';

/** How a seat stays in touch with the others: one link in a match or a race, a mesh in a melee. */
export interface Peers {
  readonly state: LinkState;
  /** Another address that the player has asked to try, until it answers. */
  readonly untriedAddress?: string | undefined;
  /** Until this is called, it neither uses the network nor calls the mode. */
  start(): void;
  /** Called after the mode has followed a change. */
  follow?(): void;
  /** Called once a second. */
  tick?(): void;
  /** Looks for the other end at this address too. */
  redial?(address: string): void;
  /** For good. */
  hangUp(reason?: LinkError): void;
}
