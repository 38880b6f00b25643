/** One player's shots in a row, with a sentence for each mix of answers. */
export const shots = {
  'volley.me.hit': 'You hit at {hits}.',
  'volley.me.sunk': 'You sank {count, plural, =1 {their {ship}} other {# ships}} at {sinkings}.',
  'volley.me.miss': 'You missed at {misses}.',
  'volley.me.hit-sunk':
    'You hit at {hits}; sank {count, plural, =1 {their {ship}} other {# ships}} at {sinkings}.',
  'volley.me.hit-miss': 'You hit at {hits}; missed at {misses}.',
  'volley.me.sunk-miss':
    'You sank {count, plural, =1 {their {ship}} other {# ships}} at {sinkings}; missed at {misses}.',
  'volley.me.hit-sunk-miss':
    'You hit at {hits}; sank {count, plural, =1 {their {ship}} other {# ships}} at {sinkings}; missed at {misses}.',

  'volley.opponent.hit': '{opponent} hit at {hits}.',
  'volley.opponent.sunk':
    '{opponent} sank {count, plural, =1 {your {ship}} other {# ships}} at {sinkings}.',
  'volley.opponent.miss': '{opponent} missed at {misses}.',
  'volley.opponent.hit-sunk':
    '{opponent} hit at {hits}; sank {count, plural, =1 {your {ship}} other {# ships}} at {sinkings}.',
  'volley.opponent.hit-miss': '{opponent} hit at {hits}; missed at {misses}.',
  'volley.opponent.sunk-miss':
    '{opponent} sank {count, plural, =1 {your {ship}} other {# ships}} at {sinkings}; missed at {misses}.',
  'volley.opponent.hit-sunk-miss':
    '{opponent} hit at {hits}; sank {count, plural, =1 {your {ship}} other {# ships}} at {sinkings}; missed at {misses}.',

  'volley.ship-hit': '{opponent} hit your {ship} at {cell}.',
  'volley.sunk-in-race': 'You sank the {ship} at {cell}.',
  'volley.unanswered': 'You fired at {cell}.',
} as const;
