import { sentence } from '../../../game/sentence';
import type { MeleeView } from '../../../machine/api/melee-view';
import {
  freshLines,
  linkNews,
  tellLine,
  whenChanged,
  type AnnouncementRule,
} from '../../a11y/announcement-rules';
import { describeMoves } from '../../play/placing/describe-moves';
import { t, toText } from '../../text/language';
import { describeDeparture, describeReport } from './news';
import { isInLobby, isWatching, listNames } from './players';
import { describeWait, isLate } from './prompt';
import { freshReports } from './reports';
import { describeOwnPlace, storyOf } from './story';

type MeleeRule = AnnouncementRule<MeleeView>;

/** The clock is spoken and heard from here on. */
export const LAST_SECONDS = 5;
/** More than this of a volley's damage would talk through the time to pick. */
const MOST_DAMAGE = 2;

const welcome: MeleeRule = whenChanged(({ state, number }) =>
  state === 'Setup'
    ? toText([sentence('melee.spoken.lobby', { number }), sentence('spoken.arrange')])
    : undefined,
);

const layout: MeleeRule = (before, { state, fleet }) =>
  state === 'Setup' && before?.fleet && fleet ? describeMoves(before.fleet, fleet) : [];

const company: MeleeRule = (before, after) => {
  if (!before) return [];
  const missingFrom = (one: MeleeView, other: MeleeView): string[] =>
    other.members.filter(({ id }) => !one.members.some((m) => m.id === id)).map((m) => m.name);
  const gone = isInLobby(after) || before.ending ? missingFrom(after, before) : [];
  return [
    ...missingFrom(before, after).map((player) => t('melee.spoken.joined', { player })),
    ...gone.map((player) => t('melee.spoken.gone', { player })),
  ];
};

const hurry: MeleeRule = (before, { secondsToReady: seconds }) =>
  seconds !== undefined && before?.secondsToReady === undefined
    ? [t('melee.hurry', { seconds })]
    : [];

const beginning: MeleeRule = (before, { players }) => {
  if (players.length === 0 || before?.players.length !== 0) return [];
  const rivals = players.filter(({ me }) => !me).map(({ name }) => name);
  return [t('melee.spoken.begun', { player: listNames(rivals) })];
};

const volley: MeleeRule = (before, after) => {
  const latest = before && freshReports(before, after).at(-1);
  return latest ? [toText(describeReport(latest, after, MOST_DAMAGE))] : [];
};

const departures: MeleeRule = (before, { players }) =>
  players
    .filter((_, index) => !before?.players[index]?.out)
    .flatMap((player) => describeDeparture(player).map(toText));

const watching: MeleeRule = whenChanged((melee) =>
  isWatching(melee) && melee.state !== 'Revealing' && !melee.ending
    ? t('melee.you-watch')
    : undefined,
);

const turn: MeleeRule = (before, { state, volleys, secondsToPick: seconds = Infinity }) => {
  if (state !== 'Aiming') return [];
  if (before?.state !== state || before.volleys.length !== volleys.length) {
    return [t('melee.spoken.pick')];
  }
  const wasEarly = (before.secondsToPick ?? Infinity) > LAST_SECONDS;
  return wasEarly && seconds <= LAST_SECONDS ? [t('melee.spoken.seconds', { seconds })] : [];
};

/** A wait is told once, and again when it turns late; not each time that one name drops from it. */
const wait: MeleeRule = (before, after) => {
  const kindOf = (melee: MeleeView): string =>
    [melee.state, melee.waiting?.for, isLate(melee)].join();
  const isOwnMove = after.state === 'Aiming' || after.state === 'Setup';
  if (isOwnMove || (before && kindOf(before) === kindOf(after))) return [];
  return describeWait(after).map(toText);
};

const outcome: MeleeRule = whenChanged((melee) => {
  if (!melee.ending) return undefined;
  const { headline, story } = storyOf(melee, melee.ending);
  if (melee.ending.result === 'win') return toText([headline, ...story]);
  const own = melee.ending.result === 'lose' ? describeOwnPlace(melee) : [];
  return t('headed', { heading: headline, text: [...story, ...own] });
});

const ANNOUNCEMENTS = [
  ...[welcome, layout, company, hurry, beginning],
  ...[volley, departures, watching, turn, wait, outcome],
];

/** What a screen reader is told when one View of a melee follows another. */
export const announcementsOf: MeleeRule = (before, after) => [
  ...linkNews(before?.link, after.link),
  ...ANNOUNCEMENTS.flatMap((rule) => rule(before, after)),
  ...freshLines(before?.chat, after.chat).flatMap(tellLine),
];
