import type { RaceLine } from '../../machine/api/race-view';
import type { ChatLine, ChatView, LinkView } from '../../machine/api/view';
import { toText, t } from '../text/language';
import { shownLine } from '../text/phrases';

/** What a change says about one subject. There is no `before` on arriving at a screen. */
export type AnnouncementRule<Seen> = (before: Seen | undefined, after: Seen) => string[];

/** A rule that speaks whenever its sentence becomes a different one. */
export const whenChanged =
  <Seen>(sentenceOf: (view: Seen) => string | undefined): AnnouncementRule<Seen> =>
  (before, after) => {
    const sentence = sentenceOf(after);
    return sentence && sentence !== (before && sentenceOf(before)) ? [sentence] : [];
  };

export const linkNews: AnnouncementRule<LinkView> = (before, { status, error }) => {
  const changed = status !== (before?.status ?? 'connected');
  const why = toText(error ?? []);
  const isNew = why !== '' && why !== toText(before?.error ?? []);
  return [...(changed ? [t(`connection.spoken.${status}`)] : []), ...(isNew ? [why] : [])];
};

export function freshLines<Line extends ChatLine>(
  before: ChatView<Line> | undefined,
  after: ChatView<Line> | undefined,
): Line[] {
  // Unmuting brings back old lines, which are not news.
  if (!before || !after || after.hidden < before.hidden) return [];
  const heard = before.lines.at(-1)?.id ?? 0;
  return after.lines.filter(({ id }) => id > heard);
}

/** A line of chat among more than two players. */
export function tellLine({ by, from = '', to, text, bounced }: RaceLine): string[] {
  if (by === 'me') return bounced ? [toText(bounced)] : [];
  const said = { player: from, text: shownLine(text) };
  return [t(to === undefined ? 'chat.heard' : 'chat.heard-privately', said)];
}
