import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import { describeCheat } from '../../../game/cheat';
import { describeMeleeCheat } from '../../../game/melee/cheat';
import type { BotReport, MeleeReport } from './report';

const RESULTS = { win: 'Won', lose: 'Lost', none: 'No result' };
const REASONS = {
  sunk: 'a fleet was sunk',
  resigned: 'by resignation',
  left: 'a player stayed away',
  cheated: 'the opponent cheated',
};
const ABSENCES = {
  me: 'I was stopped for so long that the opponent may already have claimed the win.',
  opponent: 'The opponent ended the match after being away too long to claim it.',
};

const DEPARTURES = {
  left: 'has left',
  silent: 'has been timed out',
  cheated: 'cheated, and is out',
};
const UNFINISHED = {
  alone: 'all the others fell silent',
  'left-behind': 'the others went on without me',
  'lost-moves': 'my saved game lacks moves that I had sent',
};

const counted = (count: number, noun: string): string =>
  `${String(count)} ${noun}${count === 1 ? '' : 's'}`;

const melee: MeleeReport = {
  began({ number, players }) {
    const names = players.map(({ name, me }) => (me ? `${name} (me)` : name));
    console.log(`Melee ${String(number)}: ${names.join(', ')}.`);
  },
  volley(number, volley, { players }) {
    const picks = volley.map(({ player, cell, hits, points }) => {
      const score = points > 0 ? `, +${String(points)}` : '';
      const struck = hits > 0 ? ` (${counted(hits, 'hit')}${score})` : '';
      return `${players[player]?.name ?? ''} ${formatCell(cell)}${struck}`;
    });
    console.log(`Volley ${String(number)}: ${picks.join(', ')}`);
  },
  out(name, departure) {
    console.log(`${name} ${DEPARTURES[departure.why]}.`);
    if (departure.why === 'cheated') console.log(inEnglish(describeMeleeCheat(departure.cheat)));
  },
  end(ending, { players }, record) {
    if (ending.result === 'none') {
      console.log(`No result: ${UNFINISHED[ending.why]}.`);
      return;
    }
    const winners = ending.winners.map((player) => players[player]?.name);
    const title = winners.length === 1 ? 'winner' : 'winners';
    console.log(`${RESULTS[ending.result]} (${title}: ${winners.join(', ')}), verified.`);
    for (const { name, points, total, afloat, out } of players.toSorted(
      (a, b) => b.points - a.points,
    )) {
      const fate = out ? DEPARTURES[out.why] : afloat ? 'afloat' : 'sunk';
      console.log(`  ${name}: ${counted(points, 'point')}, ${String(total)} in all, ${fate}`);
    }
    if (record !== undefined) console.log(`Record: ${record}`);
  },
};

export const textReport: BotReport = {
  melee,
  listening({ addresses, invite, safetyCode }) {
    console.log('Waiting for a player at:');
    for (const { label, address } of addresses) console.log(`  ${address}  (${inEnglish(label)})`);
    console.log(`Invite: ${invite}\nSafety code: ${safetyCode}`);
  },
  room(address, invite) {
    console.log(`Room: ${address}\nIts invite: ${invite}`);
  },
  web(url) {
    console.log(`In a browser: ${url}`);
  },
  slow(roundTripMs) {
    console.log(`The link is slow: a round trip takes ${(roundTripMs / 1000).toFixed(1)} s.`);
  },
  internet({ status, address, invite = '', moved, ipv6, ipv6Invite = '' }) {
    if (status === 'open' && address !== undefined) {
      const where = moved ? 'The public address has changed. Send this one' : 'On the internet';
      console.log(`${where}: ${address}\nIts invite: ${invite}`);
    }
    if (status !== 'reopening' && ipv6 !== undefined) {
      console.log(`Over IPv6, if the router lets it in: ${ipv6}\nIts invite: ${ipv6Invite}`);
    }
  },
  met({ opponent, rules }, safetyCode = 'none') {
    console.log(`Playing ${opponent.name} by ${rules.name} rules. Safety code: ${safetyCode}`);
  },
  shot(shot, opponent) {
    const answer = shot.result === 'sunk' ? `sank the ${shot.ship.name}` : shot.result;
    console.log(
      `${shot.by === 'me' ? 'I' : opponent} fired at ${formatCell(shot.cell)}: ${answer}`,
    );
  },
  chat(text, from, whispered) {
    console.log(`${from} ${whispered ? 'whispers' : 'says'}: ${text}`);
  },
  entered({ misses }, safetyCode = 'none') {
    console.log(`In a race, with ${String(misses)} misses allowed. Safety code: ${safetyCode}`);
  },
  raced({ result, verdict, cheat, winner = 'nobody' }, { racers }) {
    const totals = racers.map(({ name, total }) => `${name} ${String(total)}`).join(', ');
    console.log(`${RESULTS[result]} (winner: ${winner}), ${verdict}. Totals: ${totals}.`);
    if (cheat) console.log(inEnglish(cheat.text));
  },
  end({ result, reason, verdict, counts, absent, cheat }, { score }, record) {
    const tally = `${String(score.me)}-${String(score.opponent)}`;
    const scored = counts ? '' : ', not scored';
    const told =
      result === 'lose' && reason === 'left'
        ? 'The opponent claimed that I had left'
        : `${RESULTS[result]} (${REASONS[reason]}), ${verdict}`;
    console.log(`${told}${scored}. Series ${tally}.`);
    if (absent) console.log(ABSENCES[absent]);
    if (cheat) console.log(inEnglish(describeCheat(cheat)));
    if (record !== undefined) console.log(`Record: ${record}`);
  },
};
