/** The names of the ships. */
export const ships = {
  'ship.Carrier': 'Carrier',
  'ship.Battleship': 'Battleship',
  'ship.Cruiser': 'Cruiser',
  'ship.Submarine': 'Submarine',
  'ship.Destroyer': 'Destroyer',
  'ship.Patrol boat': 'Patrol boat',
} as const;
