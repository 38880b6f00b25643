import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import { describeCheat } from '../../../game/cheat';
import type { RaceLie } from '../../../game/race';
import type { Sentence } from '../../../game/sentence';
import type { RoundResultView, RaceView } from '../../../machine/api/race-view';
import type {
  InternetView,
  ResultView,
  JoinInfo,
  LoggedShot,
  MatchView,
} from '../../../machine/api/view';
import { emit } from '../output';

/** What a bot prints on standard output: for programs or for people. */
export interface BotReport {
  listening(invitation: JoinInfo): void;
  room(address: string, invite: string): void;
  slow(roundTripMs: number): void;
  internet(access: InternetView): void;
  met(match: MatchView, safetyCode: string | undefined): void;
  shot(shot: LoggedShot, opponent: string): void;
  chat(text: string, from: string, whispered?: boolean): void;
  entered(race: RaceView, safetyCode: string | undefined): void;
  raced(ending: RoundResultView, race: RaceView): void;
  end(ending: ResultView, match: MatchView, record: string | undefined): void;
}

function cheatFields({ kind, shot }: Omit<RaceLie, 'text'>, text: Sentence): object {
  return { kind, shot: shot?.number, cell: shot && formatCell(shot.cell), text: inEnglish(text) };
}

export const jsonReport: BotReport = {
  listening({ port, addresses, invite, safetyCode }) {
    emit('listening', { port, addresses: addresses.map((a) => a.address), invite, safetyCode });
  },
  room(address, invite) {
    emit('room', { address, invite });
  },
  slow(roundTripMs) {
    emit('slow', { roundTripMs: Math.round(roundTripMs) });
  },
  internet({ status, fault, address, invite, moved, ipv6, ipv6Invite }) {
    emit('internet', { status, fault, address, invite, moved, ipv6, ipv6Invite });
  },
  met({ opponent, rules }, safetyCode) {
    emit('met', { opponent: opponent.name, rules: rules.name, safetyCode });
  },
  shot({ by, cell, result }) {
    emit('shot', { by, cell: formatCell(cell), result });
  },
  chat(text, from, whispered) {
    emit('chat', { from, text, private: whispered });
  },
  entered({ racers, misses, reloadMs }, safetyCode) {
    emit('race', { name: racers.find(({ me }) => me)?.name, misses, reloadMs, safetyCode });
  },
  raced({ result, reason, verdict, cheat, winner }, { round, shots, racers }) {
    emit('end', {
      result,
      reason,
      verdict,
      cheat: cheat && cheatFields(cheat, cheat.text),
      round,
      winner,
      standings: racers.map(({ name, shots, hits, sunk, missesLeft, points, total }) => ({
        name,
        shots,
        hits,
        sunk,
        missesLeft,
        points,
        total,
      })),
      shots: shots.map((shot) => ['me', formatCell(shot.cell), shot.result]),
    });
  },
  end({ result, reason, verdict, counts, absent, cheat }, { number, score, shots }, record) {
    emit('end', {
      result,
      reason,
      verdict,
      counts,
      absent,
      cheat: cheat && cheatFields(cheat, describeCheat(cheat)),
      match: number,
      score,
      shots: shots.map((shot) => [shot.by, formatCell(shot.cell), shot.result]),
      record,
    });
  },
};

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

export const textReport: BotReport = {
  listening({ addresses, invite, safetyCode }) {
    console.log('Waiting for a player at:');
    for (const { label, address } of addresses) console.log(`  ${address}  (${inEnglish(label)})`);
    console.log(`Invite: ${invite}\nSafety code: ${safetyCode}`);
  },
  room(address, invite) {
    console.log(`Room: ${address}\nIts invite: ${invite}`);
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
