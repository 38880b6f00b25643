import assert from 'node:assert/strict';
import { messageId } from '../../../src/machine/protocol/melee-ids';
import type { MeleeDevice } from './device';
import { putOutBy, type Part, type Settling } from './history';
import type { SimulatedLobby } from './lobby';
import { trueScore } from './score';

const summaryOf = (round: Settling) =>
  round.type === 'complete' ? round.moves.map(messageId).join() : putOutBy(round).join();

/** Two players settle every round alike, until one of them goes on without the other. */
function checkRounds(a: Part, b: Part) {
  for (const [index, ours] of a.rounds.slice(0, b.rounds.length).entries()) {
    const theirs = b.rounds[index];
    if (putOutBy(ours).includes(b.me) || putOutBy(theirs).includes(a.me)) return;
    assert.equal(summaryOf(ours), summaryOf(theirs), 'two players settled a round differently');
  }
}

/** What one player made of a melee is what the true fleets, picks and departures make of it. */
function checkPart({ devices, partsOf }: SimulatedLobby, device: MeleeDevice, part: Part) {
  const { battle, ending } = part.play;
  const truth = trueScore(part, partsOf(part));
  const hasLeft = (player: number) =>
    devices.find(({ key }) => key === part.terms.players[player].key).history.left;

  assert.deepEqual(battle.volleys, truth.volleys, 'a volley was scored wrongly');
  for (const [player, { out }] of battle.boards.entries()) {
    assert.notEqual(out?.why, 'cheated', 'an honest player was accused');
    assert(out?.why !== 'left' || hasLeft(player), 'a player who stayed is said to have left');
  }
  if (!ending) return;
  if (ending.result === 'none') {
    assert.notEqual(ending.why, 'lost-moves', 'a whole journal was taken for an old one');
    assert(truth.stayed.length === 1 || part.play.gaveUp, 'players who finished have no result');
    assert(!device.records.has(part.id), 'a melee with no result was recorded');
    return;
  }

  assert(truth.afloat.length <= 1, 'a melee ended with two fleets afloat');
  if (truth.stayed.length === 1) {
    const last = putOutBy(part.rounds.findLast(({ type }) => type === 'go-on'));
    assert(last.every(hasLeft), 'a player left alone by silence has a result');
  }
  const result = truth.winners.includes(part.me) ? 'win' : 'lose';
  assert.deepEqual(ending, { result, winners: truth.winners }, 'the wrong players won');
  if (!device.player) return;
  assert.deepEqual(device.records.get(part.id)?.battle.volleys, truth.volleys, 'a wrong record');
  const shown = part === device.history.latest && device.player.view().players;
  if (shown?.length > 0) {
    const totals = shown.map(({ total }) => total);
    assert.deepEqual(totals, truth.totals, 'a wrong total is shown');
  }
}

/** Each total that a melee begins with is one that some of its players had really reached. */
function checkCarriedTotals({ devices, partsOf }: SimulatedLobby, { id, terms }: Part) {
  const earlier = devices
    .filter((device) => terms.players.some(({ key }) => key === device.key))
    .flatMap(({ history }) => [...history.parts.values()])
    .filter((part) => part.id !== id && part.terms.number < terms.number)
    .filter(({ play }) => play.ending && play.ending.result !== 'none');
  for (const { key, total } of terms.players) {
    const reached = earlier.flatMap((part) => {
      const player = part.terms.players.findIndex((one) => one.key === key);
      return player < 0 ? [] : trueScore(part, partsOf(part)).totals[player];
    });
    assert(reached.length > 0 ? reached.includes(total) : total === 0, 'a total was not carried');
  }
}

/** What must hold whatever has gone wrong, as long as nobody has cheated. */
export function checkSafety(lobby: SimulatedLobby) {
  for (const device of lobby.devices) {
    for (const part of device.history.parts.values()) {
      const parts = lobby.partsOf(part).filter(Boolean);
      for (const other of parts) if (other.me > part.me) checkRounds(part, other);
      if (part === parts[0]) checkCarriedTotals(lobby, part);
      checkPart(lobby, device, part);
    }
  }
}

/** Players who could reach each other all along finish each melee together, with a result. */
export function checkTogether(group: readonly MeleeDevice[]) {
  for (const device of group) {
    for (const { id, play } of device.history.parts.values()) {
      for (const other of group) {
        const theirs = other.history.parts.get(id);
        if (other === device || !theirs) continue;
        assert(!play.battle.boards[theirs.me].out, `${device.name} put ${other.name} out`);
        assert.notEqual(play.ending.result, 'none', `${device.name} has no result`);
        assert.deepEqual(play.battle.volleys, theirs.play.battle.volleys);
        assert.deepEqual(play.ending.winners, theirs.play.ending.winners);
      }
    }
  }
}
