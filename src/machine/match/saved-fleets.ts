import { formatFleet, parseFleet, type Fleet, type Layout } from '../../game/fleet';
import type { Rules } from '../../game/rules';
import { cellsOf } from '../../game/ship';
import { foldTyped } from '../../game/text';
import type { SeatInfo } from '../protocol/handshake';
import type { SavedFleetView } from '../api/view';

/** Showings of fleets that are not saved, for a player who builds one again by hand. */
const RECENT_EXPOSURES = 20;
const SHOWINGS = 500;

/** A fleet that was committed to an opponent, who sees it when the match ends. */
interface FleetExposure {
  readonly fleet: string;
  readonly name: string;
  /** A host's certificate. A guest has no identity but its name. */
  readonly fingerprint?: string;
}

/** The fleets that a player keeps for reuse, in notation, and who has seen which. */
export interface FleetStore {
  readonly savedFleets: readonly string[];
  /** The fleet last played with, for each set of ships. */
  readonly lastFleets: readonly string[];
  /** Newest first. */
  readonly showings: readonly FleetExposure[];
}

export type Viewer = Omit<FleetExposure, 'fleet'>;

/** Nobody, for the computer: what the expert has seen is in the records. */
export function viewersOf(seating: SeatInfo): Viewer[] {
  if (!seating.opponent || (seating.seat === 'host' && seating.computer)) return [];
  const fingerprint = seating.seat === 'guest' ? seating.fingerprint : undefined;
  return [{ name: seating.opponent.name, fingerprint }];
}

function isSameViewer(one: Viewer, other: Viewer): boolean {
  if (one.fingerprint !== undefined && one.fingerprint === other.fingerprint) return true;
  return foldTyped(one.name).toLowerCase() === foldTyped(other.name).toLowerCase();
}

/** Swapping two ships of one length hides nothing, so fleets are compared by their cells. */
function isSameFleet(rules: Rules, text: string, fleet: Fleet): boolean {
  const other = parseFleet(rules, text);
  const cells = new Set(fleet.flatMap(cellsOf));
  return other.ok && other.value.flatMap(cellsOf).every((cell) => cells.has(cell));
}

/** The one of these fleets that has the rules' ships. Rules with the same ships share a fleet. */
export function fleetFor(fleets: readonly string[], rules: Rules): Fleet | undefined {
  return fleets.map((text) => parseFleet(rules, text)).find((fleet) => fleet.ok)?.value;
}

/** Replaces the one for these rules. */
export function withFleet(fleets: readonly string[], rules: Rules, fleet: Fleet): string[] {
  return [formatFleet(fleet), ...fleets.filter((text) => !parseFleet(rules, text).ok)];
}

export function withExposure(
  fleetStore: FleetStore,
  viewers: readonly Viewer[],
  fleet: Fleet,
): FleetStore {
  const latest = viewers.map((viewer) => ({ fleet: formatFleet(fleet), ...viewer }));
  const earlier = fleetStore.showings.filter(({ fleet, name, fingerprint }) =>
    latest.every(
      (shown) => fleet !== shown.fleet || name !== shown.name || fingerprint !== shown.fingerprint,
    ),
  );
  const showings = [...latest, ...earlier]
    .filter(({ fleet }, age) => age < RECENT_EXPOSURES || fleetStore.savedFleets.includes(fleet))
    .slice(0, SHOWINGS);
  return { ...fleetStore, showings };
}

/** `remembered` are the fleets that the expert knows, when it is the opponent. */
export function savedFleetView(
  fleetStore: FleetStore,
  viewers: readonly Viewer[],
  rules: Rules,
  placed: Fleet,
  remembered: readonly Layout[],
): SavedFleetView {
  const theirs = fleetStore.showings.filter((shown) =>
    viewers.some((viewer) => isSameViewer(shown, viewer)),
  );
  const seen = [...theirs.map(({ fleet }) => fleet), ...remembered.map(formatFleet)];
  const isSeen = (fleet: Fleet): boolean => seen.some((text) => isSameFleet(rules, text, fleet));
  const isPlaced = (fleet: Fleet): boolean => formatFleet(fleet) === formatFleet(placed);
  const saved = fleetFor(fleetStore.savedFleets, rules);
  const last = fleetFor(fleetStore.lastFleets, rules);
  return {
    seen: isSeen(placed),
    saved: saved && { placed: isPlaced(saved), seen: isSeen(saved) },
    last: last && { placed: isPlaced(last) },
  };
}
