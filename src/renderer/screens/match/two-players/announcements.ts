import { sentence } from '../../../../game/sentence';
import type { TwoPlayersView } from '../../../../machine/api/two-players-view';
import { whenChanged, type AnnouncementRule } from '../../../a11y/announcement-rules';
import { describeMoves } from '../../../play/placing/describe-moves';
import { t, toText } from '../../../text/language';
import { coachTip, describeShot, describeTurn, tellEnding } from './prompt';
import { namesFor } from './seats';

type Rule = AnnouncementRule<TwoPlayersView>;

const stage: Rule = whenChanged((match) => {
  const names = namesFor(match);
  switch (match.state) {
    case 'Curtain':
      return toText([
        sentence('two-players.curtain.title', names),
        sentence(`two-players.curtain.${match.turn}`, names),
      ]);
    case 'Setup':
      return t('spoken.arrange');
    case 'Attacking':
      return match.shots.length === 0 ? t('two-players.both-look') : undefined;
    case 'Over': {
      const { headline, story } = tellEnding(match, match.ending);
      return toText([headline, ...story]);
    }
  }
});

const layout: Rule = (before, after) =>
  before?.state === 'Setup' && after.state === 'Setup'
    ? describeMoves(before.fleet, after.fleet)
    : [];

const shots: Rule = (before, after) =>
  after.shots
    .slice(before?.shots.length ?? Infinity)
    .map((shot) => toText(describeShot(shot, after)));

const turn: Rule = (before, after) => {
  const isOld = before?.state === after.state && before.shots.length === after.shots.length;
  if (after.state !== 'Attacking' || isOld) return [];
  const heading = sentence('two-players.turn', namesFor(after));
  return [t('headed', { heading, text: describeTurn(after) })];
};

const tip: Rule = whenChanged((match) => toText(coachTip(match) ?? []));

/** What a screen reader is told when one View follows another. */
export const announcementsOf: Rule = (before, after) =>
  [shots, stage, layout, turn, tip].flatMap((rule) => rule(before, after));
