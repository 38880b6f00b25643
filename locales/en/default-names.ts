/** What a player who has given no name is called. A number may follow, as in "Player 2". */
export const defaultNames = {
  'default-name.Host': 'Host',
  'default-name.Guest': 'Guest',
  'default-name.Player': 'Player',
  'default-name.Racer': 'Racer',
  'default-name.Computer': 'Computer',
} as const;
