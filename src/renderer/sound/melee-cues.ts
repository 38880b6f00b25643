import type { MeleeView } from '../../machine/api/melee-view';
import type { Whose } from '../board/board-panel';
import { LAST_SECONDS } from '../screens/melee/announcements';
import { isInLobby } from '../screens/melee/players';
import { freshReports, type Landing } from '../screens/melee/reports';
import type { Cue } from './definitions';

function damageCue(landings: readonly Landing[], whose: Whose): Cue | undefined {
  const results = landings.map(({ shot }) => shot.result);
  if (results.includes('sunk')) return `sinking.${whose}`;
  return results.includes('hit') ? `hit.${whose}` : undefined;
}

/** One report for all the guns, then only what the player did and what was done to them. */
function volleyCues(before: MeleeView, after: MeleeView): Cue[] {
  const latest = freshReports(before, after).at(-1);
  if (!latest) return [];
  const { landings, mine } = latest;
  const dealt = damageCue(
    landings.filter(({ isMine }) => isMine),
    'enemy',
  );
  const taken = damageCue(
    landings.filter(({ target }) => target.me),
    'own',
  );
  const answers = [dealt, taken].filter((cue) => cue !== undefined);
  // Whoever only watches hears no guns: without them, the volleys may come thick and fast.
  if (!mine) return answers;
  return ['shot.enemy', ...(answers.length > 0 ? answers : (['splash'] as const))];
}

function signalOf(before: MeleeView, after: MeleeView): Cue | undefined {
  const { state, ending, secondsToPick: seconds = Infinity } = after;
  if (ending && !before.ending) {
    return ending.result === 'none' ? undefined : ending.result === 'win' ? 'win' : 'loss';
  }
  if (state === 'Aiming' && before.state !== state && after.volleys.length === 0) return 'turn';
  if (after.secondsToReady !== undefined && before.secondsToReady === undefined) return 'turn';
  if (seconds <= LAST_SECONDS && seconds > 0 && seconds !== before.secondsToPick) return 'tick';
  return isInLobby(after) && after.members.length > before.members.length ? 'tick' : undefined;
}

export function meleeCues(before: MeleeView, after: MeleeView): Cue[] {
  const signal = signalOf(before, after);
  return [...volleyCues(before, after), ...(signal ? [signal] : [])];
}
