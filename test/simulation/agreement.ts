import assert from 'node:assert/strict';
import { checkFleet } from '../../src/game/fleet';
import { outcomeOf } from '../../src/game/outcome';
import { answersTo, type Side, type Transcript } from '../../src/game/transcript';
import { SEATS, otherSeat, type Seat } from '../../src/game/turn';
import { answerShot } from '../../src/game/shots';
import type { JournalEntry } from '../../src/machine/protocol/journal';
import { scoreOf } from '../../src/machine/match/series';
import type { MatchDevice } from './match-device';
import type { SimulatedMatch } from './match';

/** A seat's journal, cut where each rematch begins. */
function entriesByMatch({ disk: { entries } }: MatchDevice): JournalEntry[][] {
  const matches: JournalEntry[][] = [[]];
  const rematch = new Set<string>();
  for (const entry of entries) {
    matches.at(-1)?.push(entry);
    const event = entry.type === 'act' ? entry.act : entry.type === 'receive' && entry.message;
    if (event && event.type === 'rematch') rematch.add(entry.type);
    if (rematch.size < 2) continue;
    rematch.clear();
    matches.push([]);
  }
  return matches;
}

const firedIn = (entries: JournalEntry[]): number[] =>
  entries.flatMap((entry) =>
    entry.type === 'act' && entry.act.type === 'fire' ? entry.act.cell : [],
  );

/** Whether a seat ended a match before it held both commitments, whatever its messages said. */
function walkedOutOf(entries: JournalEntry[]): boolean {
  let commitments = 0;
  for (const entry of entries) {
    if (entry.type === 'receive' && entry.message.type === 'commit') commitments++;
    if (entry.type !== 'act') continue;
    if (entry.act.type === 'ready') commitments++;
    if (['resign', 'claim', 'leave'].includes(entry.act.type)) return commitments < 2;
  }
  return false;
}

/**
 * Judges a claim by when the device was really off, and not by what its timer made of that. Twists
 * keep the link down from a long gap until any claim, so no greeting comes between the two unseen.
 */
function checkClaim({ gaps }: MatchDevice, entries: JournalEntry[], { absent }: Side) {
  const claim = entries.find((entry) => entry.type === 'act' && entry.act.type === 'claim');
  if (!claim) return;
  const heard = entries.findLast(({ type, at }) => type === 'receive' && at < claim.at)?.at ?? 0;
  // Until it has been greeted, a seat has no match to be absent from.
  const seated = entries.find(({ type }) => type === 'act')?.at ?? 0;
  const earlier = gaps.filter(({ to }) => to <= claim.at);
  if (earlier.some(({ from, to }) => from >= seated && to - from >= 60_000 && heard <= to)) {
    assert(absent, 'a sleeper claimed as if it had stayed');
  }
  if (earlier.length === 0) assert(!absent, 'a player who stayed lost the right to claim');
}

function checkShots(transcript: Transcript, shooter: Seat, fired: number[], sunk: boolean) {
  const answers = answersTo(transcript, shooter);
  const cells = answers.map(({ cell }) => cell);
  assert.deepEqual(cells, fired.slice(0, cells.length), 'a shot was lost or doubled');
  // Only a last shot that crossed the opponent's ending may go unanswered.
  assert(fired.length - cells.length <= (sunk ? 0 : 1), 'a shot was never answered');

  const fleet = checkFleet(transcript.rules, transcript[otherSeat(shooter)].reveal?.ships ?? []);
  assert(fleet.ok, 'a fleet was not revealed');
  for (const [index, { cell, result }] of answers.entries()) {
    assert.equal(result, answerShot(fleet.value, answers.slice(0, index), cell).result);
  }
}

function checkChat(simulation: SimulatedMatch, speaker: Seat) {
  const said = simulation[speaker].disk.entries.flatMap((entry) =>
    entry.type === 'act' && entry.act.type === 'say' ? entry.act.text : [],
  );
  for (const seat of SEATS) {
    const lines = simulation[seat].player?.state?.context.chatLog.lines ?? [];
    const heard = lines.filter(({ by }) => (by === 'me') === (seat === speaker));
    assert.deepEqual(
      heard.map(({ text }) => text),
      said,
      'a line of chat was lost or doubled',
    );
  }
}

/** Throws unless both ends hold the same series, whole. Gives the last match's transcript. */
export function checkAgreement(simulation: SimulatedMatch): Transcript {
  const [host, guest] = SEATS.map((seat) => simulation[seat].player?.state?.context);
  assert(host && guest);
  const last = host.transcript;
  assert.deepEqual(last, guest.transcript, 'the two ends hold different games');
  assert.deepEqual(
    [...simulation.host.records.keys()].sort(),
    [...simulation.guest.records.keys()].sort(),
  );
  const begun = SEATS.every((seat) => last[seat].commitment);
  assert.deepEqual(simulation.host.records.get(last.number)?.transcript, begun ? last : undefined);

  for (const seat of SEATS) checkChat(simulation, seat);

  const wins = { host: { host: 0, guest: 0 }, guest: { host: 0, guest: 0 } };
  for (const [number, { transcript }] of simulation.host.records) {
    assert.deepEqual(
      transcript,
      simulation.guest.records.get(number)?.transcript,
      'records differ',
    );
    const outcomes = SEATS.map((seat) => {
      const outcome = outcomeOf(transcript, seat);
      assert.equal(outcome?.verdict, 'verified', 'an honest player was not verified');
      const entries = entriesByMatch(simulation[seat])[number - 1] ?? [];
      checkShots(transcript, seat, firedIn(entries), outcome.reason === 'sunk');
      checkClaim(simulation[seat], entries, transcript[seat]);
      if (transcript[seat].absent && outcome.reason === 'left') {
        assert.notEqual(outcome.result, 'win', 'a sleeper won by its claim');
      }
      if (walkedOutOf(entries)) assert.equal(outcome.result, 'none', 'a walk-out has a result');
      if (outcome.counts) wins[seat][outcome.result === 'win' ? seat : otherSeat(seat)]++;
      return outcome;
    });
    assert.match(outcomes.map(({ result }) => result).join(), /win,lose|lose,win|none,none/);
    if (outcomes[0]?.reason !== 'left') assert.equal(outcomes[0]?.counts, outcomes[1]?.counts);
  }
  assert.deepEqual(scoreOf(host), { me: wins.host.host, opponent: wins.host.guest });
  assert.deepEqual(scoreOf(guest), { me: wins.guest.guest, opponent: wins.guest.host });
  return last;
}
