import { sentence, type Sentence } from '../../game/sentence';
import type { GuestStop, GuestView } from '../api/guest-view';
import type { LinkView, Screen } from '../api/view';
import type { AppSnapshot } from '../app/chart';
import type { LinkError } from '../protocol/link-error';
import type { ServerError } from '../protocol/server-error';

/** The app's own reasons speak of addresses, ports and firewalls, so a guest is given one of these. */
const LINK_STOPS: Partial<Record<LinkError['code'], GuestStop>> = {
  'unknown-series': 'over',
  full: 'full',
  'sent-away': 'sent-away',
  certificate: 'wrong-link',
  unreachable: 'unreachable',
  'nobody-listening': 'unreachable',
  silent: 'unreachable',
  stalled: 'unreachable',
  dropped: 'unreachable',
  'hung-up': 'unreachable',
  'too-fast': 'busy',
  version: 'outdated',
  rules: 'outdated',
};

const SERVER_STOPS: Partial<Record<ServerError['cause'], GuestStop>> = {
  'game-full': 'full',
  'no-such-room': 'wrong-link',
  silent: 'unreachable',
  absent: 'unreachable',
  dropped: 'unreachable',
  stopping: 'unreachable',
  'host-silent': 'unreachable',
  'too-fast': 'busy',
  'too-many-guesses': 'busy',
  'too-many-connections': 'busy',
};

const stopFor = (error: LinkError): GuestStop | undefined =>
  error.code === 'server' ? SERVER_STOPS[error.cause] : LINK_STOPS[error.code];

/** `ownStop` is a reason that the page has found by itself, of which the chart knows nothing. */
export function stageOf(app: AppSnapshot, ownStop: GuestStop | undefined): GuestView['stage'] {
  if (app.matches('InGame')) return 'joining';
  if (ownStop) return ownStop;
  const { notice, noticeCause } = app.context;
  if (!notice) return 'welcome';
  return (noticeCause && stopFor(noticeCause)) ?? 'failed';
}

function describeGuestOutage(
  link: LinkView,
  error: LinkError | undefined,
  onServer: boolean,
): Sentence {
  if (error?.code === 'sent-away') return sentence('link-error.sent-away');
  if (error?.code === 'out-of-step') return sentence('guest.outage.behind');
  if (error?.code === 'version') return sentence('guest.outage.outdated');
  if (link.status === 'closed') return sentence('guest.outage.ended');
  return sentence('guest.outage.unreachable', { onServer: String(onServer) });
}

/** The app's screen as a guest sees it: the game, or else the one screen that leads to it. */
export function guestScreenOf(app: AppSnapshot, screen: Screen, outside: GuestView): Screen {
  if (!('link' in screen)) return outside;
  const { connected, closed, error: cause } = app.context.handle?.session.linkState ?? {};
  // In the app, a member who is alone waits for others to come. Nobody can come to a page.
  const isCutOff = screen.kind === 'melee' && !connected;
  const link: LinkView = isCutOff ? { status: closed ? 'closed' : 'reconnecting' } : screen.link;
  const hasReason = link.status === 'closed' || !!(isCutOff ? cause : link.error);
  const error = hasReason ? describeGuestOutage(link, cause, outside.onServer) : undefined;
  return { ...screen, link: { ...link, error, address: undefined } };
}
