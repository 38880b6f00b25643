import { formatCell } from '../../game/cell';
import { describeCheat } from '../../game/cheat';
import type { EndingView, Invitation, LoggedShot, MatchView } from '../../machine/view';
import { emit } from './output';

/** What a bot prints on standard output: for programs or for people. */
export interface BotReport {
  listening(invitation: Invitation): void;
  room(address: string, invite: string): void;
  met(match: MatchView, safetyCode: string | undefined): void;
  shot(shot: LoggedShot, match: MatchView): void;
  chat(text: string, from: string): void;
  end(ending: EndingView, match: MatchView, record: string | undefined): void;
}

export const jsonReport: BotReport = {
  listening({ port, addresses, invite, safetyCode }) {
    emit('listening', { port, addresses: addresses.map((a) => a.address), invite, safetyCode });
  },
  room(address, invite) {
    emit('room', { address, invite });
  },
  met({ opponent, rules }, safetyCode) {
    emit('met', { opponent: opponent.name, rules: rules.name, safetyCode });
  },
  shot({ by, cell, result }) {
    emit('shot', { by, cell: formatCell(cell), result });
  },
  chat(text, from) {
    emit('chat', { from, text });
  },
  end({ result, reason, verdict, counts, cheat }, { number, score, shots }, record) {
    emit('end', {
      result,
      reason,
      verdict,
      counts,
      cheat: cheat && {
        kind: cheat.kind,
        shot: cheat.shot?.number,
        cell: cheat.shot && formatCell(cheat.shot.cell),
        text: describeCheat(cheat),
      },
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

export const textReport: BotReport = {
  listening({ addresses, invite, safetyCode }) {
    console.log('Waiting for a player at:');
    for (const { label, address } of addresses) console.log(`  ${address}  (${label})`);
    console.log(`Invite: ${invite}\nSafety code: ${safetyCode}`);
  },
  room(address, invite) {
    console.log(`Room: ${address}\nIts invite: ${invite}`);
  },
  met({ opponent, rules }, safetyCode = 'none') {
    console.log(`Playing ${opponent.name} by ${rules.name} rules. Safety code: ${safetyCode}`);
  },
  shot(shot, { opponent }) {
    const answer = shot.result === 'sunk' ? `sank the ${shot.ship.name}` : shot.result;
    console.log(
      `${shot.by === 'me' ? 'I' : opponent.name} fired at ${formatCell(shot.cell)}: ${answer}`,
    );
  },
  chat(text, from) {
    console.log(`${from} says: ${text}`);
  },
  end({ result, reason, verdict, counts, cheat }, { score }, record) {
    const tally = `${String(score.me)}-${String(score.opponent)}`;
    const scored = counts ? '' : ', not scored';
    console.log(`${RESULTS[result]} (${REASONS[reason]}), ${verdict}${scored}. Series ${tally}.`);
    if (cheat) console.log(describeCheat(cheat));
    if (record !== undefined) console.log(`Record: ${record}`);
  },
};
