import { inEnglish } from '../../../../locales/english';
import { sentence, type Paragraph } from '../../../game/sentence';
import type { Handle } from '../../../machine/app/services';
import type { MatchSession } from '../../../machine/match/mode';
import { describeMove, isRefusal } from '../../../machine/protocol/link-error';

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

/** So does an address that has changed. Once the match is over, a host that goes is no news. */
function changeOfAddress(handle: Handle<MatchSession>): string[] {
  const { session } = handle;
  const { connected, closed, error } = session.linkState;
  if (connected || closed) return [];
  const { moved, room, invite = '' } = handle.joinInfo?.() ?? {};
  const withInvite = (news: Paragraph): string[] => [`${inEnglish(news)} Invite: ${invite}`];
  if (room?.moved) return withInvite(sentence('connection.room-moved'));
  if (moved && !room) return withInvite(sentence('connection.port-moved'));
  if (moved) return [inEnglish(sentence('connection.port-moved-beside-room'))];

  const { seating, state } = session;
  if (seating.seat === 'host' || state?.context.outcome) return [];
  const why = error && describeMove(error, seating.address);
  return why ? [inEnglish(why), HOW_TO_FOLLOW] : [];
}

/** Says on standard error, once each, what a match cannot get past by itself. */
export function warnOfTrouble(handle: Handle<MatchSession>): void {
  const warned = new Set<string>();
  const look = (): void => {
    const why = refusal(handle.session);
    for (const warning of [...(why ? [inEnglish(why)] : []), ...changeOfAddress(handle)]) {
      if (!warned.has(warning)) console.error(warning);
      warned.add(warning);
    }
  };
  handle.session.subscribe(look);
  look();
}
