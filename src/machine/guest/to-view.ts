import type { Code } from '../../../locales/sentence';
import { sentence, type Paragraph, type Sentence } from '../../game/sentence';
import type { GuestStop, GuestView } from '../api/guest-view';
import type { LinkView, Screen } from '../api/view';
import type { AppSnapshot } from '../app/chart';
import type { LinkError } from '../protocol/link-error';

/** The app's own reasons speak of addresses, ports and firewalls, so a guest is given one of these. */
const REASONS: Record<Exclude<GuestStop, 'failed'>, readonly Code[]> = {
  left: ['guest.left.text'],
  'other-tab': ['guest.other-tab.text'],
  damaged: ['guest.damaged.text'],
  over: ['guest.over.text', 'link-error.unknown-series'],
  full: ['link-error.full', 'server-error.game-full'],
  'sent-away': ['link-error.sent-away'],
  'wrong-link': ['guest.wrong-link.text', 'link-error.certificate', 'server-error.no-such-room'],
  unreachable: [
    'link-error.unreachable',
    'link-error.nobody-listening',
    'link-error.silent',
    'link-error.stalled',
    'link-error.dropped',
    'link-error.hung-up',
    'server-error.silent',
    'server-error.absent',
    'server-error.dropped',
    'server-error.stopping',
    'server-error.host-silent',
  ],
  busy: [
    'link-error.too-fast',
    'server-error.too-fast',
    'server-error.too-many-guesses',
    'server-error.too-many-connections',
  ],
  outdated: ['link.we-are-older', 'link.they-are-older', 'link-error.rules'],
};

function stopFor(reason: Paragraph): GuestStop {
  const found = Object.entries(REASONS).find(
    ([, codes]) => 'code' in reason && codes.includes(reason.code),
  );
  return (found?.[0] as GuestStop | undefined) ?? 'failed';
}

export function stageOf(app: AppSnapshot): GuestView['stage'] {
  if (app.matches('InGame')) return 'joining';
  const { notice } = app.context;
  return notice ? stopFor(notice.text) : 'welcome';
}

function describeOutage(link: LinkView, error: LinkError | undefined, onServer: boolean): Sentence {
  if (error?.code === 'sent-away') return sentence('link-error.sent-away');
  if (error?.code === 'out-of-step') return sentence('guest.outage.behind');
  if (error?.code === 'version') return sentence('guest.outage.outdated');
  if (link.status === 'closed') return sentence('guest.outage.ended');
  return sentence('guest.outage.unreachable', { onServer: String(onServer) });
}

/** The app's screen as a guest sees it: the game, or else the one screen that leads to it. */
export function guestScreenOf(app: AppSnapshot, screen: Screen, onServer: boolean): Screen {
  if (!('link' in screen)) return { kind: 'guest', stage: stageOf(app), onServer };
  const { connected, error: cause } = app.context.handle?.session.linkState ?? {};
  // In the app, a member who is alone waits for others to come. Nobody can come to a page.
  const isCutOff = screen.kind === 'melee' && !connected;
  const link: LinkView = isCutOff ? { status: 'reconnecting' } : screen.link;
  const error =
    (link.error ?? (isCutOff ? cause : undefined)) && describeOutage(link, cause, onServer);
  return { ...screen, link: { ...link, error, address: undefined } };
}
