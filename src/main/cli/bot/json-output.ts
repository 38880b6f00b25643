import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import { describeCheat } from '../../../game/cheat';
import type { Departure } from '../../../game/melee/battle';
import { describeMeleeCheat, type MeleeCheat } from '../../../game/melee/cheat';
import type { RaceLie } from '../../../game/race';
import type { Sentence } from '../../../game/sentence';
import { emit, picksOf } from '../output';
import type { BotReport, MeleeReport } from './report';

function cheatFields({ kind, shot }: Omit<RaceLie, 'text'> | MeleeCheat, text: Sentence): object {
  return { kind, shot: shot?.number, cell: shot && formatCell(shot.cell), text: inEnglish(text) };
}

function departureFields(out: Departure): object {
  const cheat = out.why === 'cheated' ? out.cheat : undefined;
  return { why: out.why, cheat: cheat && cheatFields(cheat, describeMeleeCheat(cheat)) };
}

const melee: MeleeReport = {
  began({ number, players }) {
    const name = players.find(({ me }) => me)?.name;
    emit('melee', { melee: number, name, players: players.map((player) => player.name) });
  },
  volley(number, volley, view) {
    emit('volley', { number, picks: picksOf(volley, view.players) });
  },
  out(name, departure) {
    emit('out', { name, ...departureFields(departure) });
  },
  end(ending, view, record) {
    const { number, players, volleys } = view;
    emit('end', {
      result: ending.result,
      ...(ending.result === 'none'
        ? { verdict: 'unverified', reason: ending.why }
        : { verdict: 'verified', winners: ending.winners.map((player) => players[player]?.name) }),
      melee: number,
      volleys: volleys.map((volley) => picksOf(volley, view.players)),
      standings: players.map(({ name, points, total, afloat, out }) => ({
        name,
        points,
        total,
        afloat,
        left: out !== undefined,
        ...(out && departureFields(out)),
      })),
      record,
    });
  },
};

export const jsonReport: BotReport = {
  melee,
  listening({ port, addresses, invite, safetyCode }) {
    emit('listening', { port, addresses: addresses.map((a) => a.address), invite, safetyCode });
  },
  room(address, invite) {
    emit('room', { address, invite });
  },
  web(url) {
    emit('web', { url });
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
