// Fits the review's figures to the expert as it now plays, or checks them on fresh games.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CALIBRATION, calibrationFor } from '../../src/game/review/calibration';
import { RULES, type Rules } from '../../src/game/rules';
import { reportCalls, reportSkill } from './check';
import { FITTING, fitConfidence, fitFaultCosts, fitMisses, fitPar } from './fit';
import { callsIn, judgedHunts } from './matches';

const FILE = 'src/game/review/calibration.json';
const { values } = parseArgs({
  options: { check: { type: 'boolean' }, games: { type: 'string', default: '2000' } },
});
const games = Number(values.games);
if (!Number.isInteger(games) || games < 100) {
  console.error('Usage: npm run calibrate -- [--check] [--games N], where N is at least 100');
  process.exit(2);
}

const withFleetOf = ({ ships }: Rules): Rules[] =>
  Object.values(RULES).filter((rules) => rules.ships === ships);

/** Each stage reviews games by the figures of the stages before, so they are changed in place. */
function fit(fleet: Rules): void {
  const calibration = calibrationFor(fleet);
  Object.assign(calibration, fitPar(fleet, games));
  Object.assign(calibration, { faultCosts: fitFaultCosts(fleet, games, calibration.typicalPar) });
  const hunts = judgedHunts(fleet, games / 2, FITTING);
  Object.assign(calibration, fitMisses(fleet, hunts));
  for (const rules of withFleetOf(fleet)) {
    const setPower = (power: number) =>
      Object.assign(CALIBRATION.confidence, { [rules.name]: power });
    setPower(1);
    setPower(fitConfidence(callsIn(rules, hunts, games)));
  }
  writeFileSync(FILE, JSON.stringify(CALIBRATION));
}

function check(fleet: Rules): void {
  const hunts = judgedHunts(fleet, games / 2, 'check');
  reportSkill(fleet, hunts);
  for (const rules of withFleetOf(fleet)) reportCalls(rules, callsIn(rules, hunts, games));
}

[RULES.classic, RULES.russian].forEach(values.check ? check : fit);
