import { inEnglish } from '../../../../locales/english';
import { sentence, type Paragraph } from '../../../game/sentence';
import type { AnySession, Handle } from '../../../machine/app/services';
import type { MatchSession } from '../../../machine/match/mode';
import { describeMove, isRefusal } from '../../../machine/protocol/link-error';

/** A host or a server that is merely being restarted is back by then. */
const RESTART_MS = 10_000;
const HOW_TO_FOLLOW =
  "To follow a host that has moved, run this bot again with its --profile, and give --join the host's new invite.";

/** A link that merely dropped mends itself. A refusal, or a full disk, needs someone to look. */
function refusal(session: MatchSession): Paragraph | undefined {
  const { closed, error = { code: 'dropped' } } = session.linkState;
  // The bot fails with the words of a final one.
  const isRefused =
    (isRefusal(error.code) || error.code === 'certificate') && !(closed && error.final);
  return session.storageError ?? (isRefused ? session.view()?.link.error : undefined);
}

/** For a host whose guest cannot find it without being told where. */
function ownMove(handle: Handle<MatchSession>): string[] {
  const { moved, room, internet, invite = '' } = handle.joinInfo?.() ?? {};
  const withInvite = (news: Paragraph): string[] => [`${inEnglish(news)} Invite: ${invite}`];
  if (room?.moved) return withInvite(sentence('connection.room-moved'));
  if (!moved) return [];
  if (room) return [inEnglish(sentence('connection.port-moved-beside-room'))];
  if (internet && internet.status !== 'closed') return [inEnglish(sentence('internet.port-moved'))];
  return withInvite(sentence('connection.port-moved'));
}

/** For a guest. Once the match is over, a host that goes is no news. */
function hostsMove({ seating, state, linkState: { error } }: MatchSession): string[] {
  if (seating.seat === 'host' || state?.context.outcome) return [];
  const why = error && describeMove(error, seating.address);
  return why ? [inEnglish(why), HOW_TO_FOLLOW] : [];
}

/** Says, once each, what a match cannot get past by itself. */
export function warnOfTrouble(handle: Handle<MatchSession>, warn: (text: string) => void): void {
  const { session } = handle;
  const warned = new Set<string>();
  let downSince: number | undefined;

  function look(): void {
    const { connected, closed } = session.linkState;
    const now = session.env.clock.now();
    downSince = connected || closed ? undefined : (downSince ?? now);

    const why = refusal(session);
    const warnings = why ? [inEnglish(why)] : [];
    if (downSince !== undefined) warnings.push(...ownMove(handle));
    if (now - (downSince ?? now) >= RESTART_MS) warnings.push(...hostsMove(session));
    for (const warning of warnings.filter((one) => !warned.has(one))) {
      warned.add(warning);
      warn(warning);
    }
  }

  session.subscribe(look);
  look();
}

/** Says once why the disk refuses a game, which stands still until it is mended. */
export function warnOfDisk(session: AnySession, warn: (text: string) => void): void {
  const unsubscribe = session.subscribe(() => {
    if (!session.storageError) return;
    unsubscribe();
    warn(inEnglish(session.storageError));
  });
}
