/** Why a guest's page is not in its game. Each has its sentences in locales/en/guest.ts. */
export type GuestStop =
  | 'left'
  | 'other-tab'
  | 'full'
  | 'over'
  | 'sent-away'
  | 'wrong-link'
  | 'unreachable'
  | 'busy'
  | 'damaged'
  | 'outdated'
  | 'failed';

/** What a guest's page shows whenever it is not showing a game. */
export interface GuestView {
  readonly kind: 'guest';
  /** A `join` Intent leads on, except from `wrong-link` and `outdated`, which take a reload. */
  readonly stage: 'welcome' | 'joining' | GuestStop;
  /** The page came from a server, and not from the host's own app. */
  readonly onServer: boolean;
}
