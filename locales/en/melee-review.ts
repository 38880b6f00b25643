/** A finished melee, in History and in its review. */
export const meleeReview = {
  'melee-review.subtitle': 'Melee {number} · {date}',
  'melee-review.place':
    '{place, selectordinal, =0 {Out} one {#st of {players}} two {#nd of {players}} few {#rd of {players}} other {#th of {players}}}',
  'melee-review.winners':
    '{count, plural, =0 {Nobody won.} one {{names} won with {points, plural, one {# point} other {# points}}.} other {{names} shared the win, with {points, plural, one {# point} other {# points}} each.}}',
  'melee-review.failed': 'A fleet did not pass the check.',
  'melee-review.unrevealed': 'A fleet was never revealed.',

  'melee-review.scored':
    '{count, plural, =0 {Everyone did equally well, so nobody scored.} one {{names} hit {hits, plural, one {# ship} other {# ships}}, for {points, plural, one {# point} other {# points}}.} other {{names} each hit {hits, plural, one {# ship} other {# ships}}, for {points, plural, one {# point} other {# points}}.}}',
  'melee-review.length':
    '{volleys, plural, =0 {It ended before the first volley.} one {There was one volley. Step back to see it.} other {There were # volleys. Step back to see each one.}}',
  'melee-review.show-fleets': 'Show the fleets',

  'melee-review.pick': 'Picked {cell}: {hits, plural, =0 {no hits} one {# hit} other {# hits}}',
  'melee-review.last-afloat': 'Last afloat +{bonus}',
  'melee-review.sunk': 'Sunk',
  'melee-review.out.left': 'Left',
  'melee-review.out.silent': 'Timed out',
  'melee-review.out.cheated': 'Failed a check',
} as const;
