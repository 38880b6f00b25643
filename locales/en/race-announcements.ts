/** What only a screen reader is told during a race. */
export const raceAnnouncements = {
  'spoken.misses-allowed': '{misses, plural, one {# miss} other {# misses}} allowed.',
  'spoken.misses-left': '{misses, plural, one {# miss} other {# misses}} left.',
  'spoken.countdown': '{seconds}.',
  'spoken.fire-at-will': 'Fire at will.',
  'spoken.out': 'You are out of misses. Watch the others finish.',
  'spoken.total': 'Your total is {total}.',
  'spoken.wins-and-total':
    'You have {wins, plural, =0 {no wins} one {# win} other {# wins}}, and your total is {total}.',
  'spoken.rival.joined': '{player} has joined.',
  'spoken.rival.here': '{player} is back.',
  'spoken.rival.away': '{player} is away.',
  'spoken.rival.left': '{player} has left.',
  'spoken.rival.out': '{player} is out.',
} as const;
