/** The card that tells how a game ended. */
export const resultCard = {
  'result-card.label': 'Result',
  'result-card.put-aside': 'Hide the result and see the boards',
  'result-card.bring-back': 'Show the result',

  'result-card.you-win': 'You win!',
  'result-card.they-win': '{opponent} wins',
  'result-card.claimed': '{opponent} claims the win',
  'result-card.unproven': '{opponent}’s win is not proven',

  'result-card.ships-sunk': 'Ships sunk',
  'result-card.tally': '{mine} – {theirs}',
  'result-card.shots': 'Your shots',
  'result-card.accuracy': 'On target',

  'story.won.alone': 'Won {margin}.',
  'story.won.faster': 'Won {margin}, {shots} faster than the expert.',
  'story.won.level': 'Won {margin}, as fast as the expert.',
  'story.won.behind': 'Won {margin}, only {shots} behind the expert.',
  // The `margin` above.
  'story.margin.ships-left': 'with {ships} left',
  'story.margin.whole-fleet': 'without losing a ship',
  'story.margin.unhit': 'without a scratch',
  'story.lost.close': 'So close! You were only {hits} from winning.',
  'story.lost.fought': 'Well fought! You took {ships} down with you.',
  'story.lost.outgunned': 'Their ships hid well this time. Every captain has days like this.',
  'story.lost.resigned': 'You resigned, and your crew is safe. There is always next time.',
  // The `ships`, `shots` and `hits` above.
  'story.ships':
    '{count, plural, =1 {one ship} =2 {two ships} =3 {three ships} =4 {four ships} =5 {five ships} other {# ships}}',
  'story.shots':
    '{count, plural, =1 {one shot} =2 {two shots} =3 {three shots} =4 {four shots} =5 {five shots} other {# shots}}',
  'story.hits':
    '{count, plural, =1 {one hit} =2 {two hits} =3 {three hits} =4 {four hits} =5 {five hits} other {# hits}}',

  'achievement.first-win': 'Your first win!',
  'achievement.first-over-level': 'Your first win at {level} level!',
  'achievement.fewest-shots': 'Your best yet: {shots} shots!',
  'achievement.streak': '{wins} wins in a row!',
} as const;
