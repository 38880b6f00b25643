import { sentence, type Sentence } from './sentence';

export type ShipName =
  'Carrier' | 'Battleship' | 'Cruiser' | 'Submarine' | 'Destroyer' | 'Patrol boat';

export interface ShipClass {
  readonly name: ShipName;
  readonly length: number;
}

export const RULES_NAMES = ['classic', 'streak', 'salvo', 'russian'] as const;
export type RulesName = (typeof RULES_NAMES)[number];

export interface Rules {
  readonly name: RulesName;
  /** Longest first. A ship's position in this list is its index everywhere. */
  readonly ships: readonly ShipClass[];
  /** Whether ships may share an edge or a corner. */
  readonly touching: boolean;
  readonly turn: 'one-shot' | 'until-miss' | 'shot-per-ship';
}

const CARRIER: ShipClass = { name: 'Carrier', length: 5 };
const BATTLESHIP: ShipClass = { name: 'Battleship', length: 4 };
const CRUISER: ShipClass = { name: 'Cruiser', length: 3 };
const SUBMARINE: ShipClass = { name: 'Submarine', length: 3 };
const DESTROYER: ShipClass = { name: 'Destroyer', length: 2 };
const BOAT: ShipClass = { name: 'Patrol boat', length: 1 };

const FIVE = [CARRIER, BATTLESHIP, CRUISER, SUBMARINE, DESTROYER];
const TEN = [BATTLESHIP, CRUISER, CRUISER, DESTROYER, DESTROYER, DESTROYER, BOAT, BOAT, BOAT, BOAT];

export const RULES: Readonly<Record<RulesName, Rules>> = {
  classic: { name: 'classic', ships: FIVE, touching: true, turn: 'one-shot' },
  streak: { name: 'streak', ships: FIVE, touching: true, turn: 'until-miss' },
  salvo: { name: 'salvo', ships: FIVE, touching: true, turn: 'shot-per-ship' },
  russian: { name: 'russian', ships: TEN, touching: false, turn: 'until-miss' },
};

export const shipName = ({ name }: Pick<ShipClass, 'name'>): Sentence => sentence(`ship.${name}`);

export const rulesName = (name: RulesName): Sentence => sentence(`rules.name.${name}`);

export function isRulesName(name: string): name is RulesName {
  return Object.hasOwn(RULES, name);
}

/** How many cells a whole fleet covers. */
export function fleetSize(rules: Rules): number {
  return rules.ships.reduce((sum, ship) => sum + ship.length, 0);
}
