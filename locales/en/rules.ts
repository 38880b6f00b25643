/** The names of the rule sets and of the computer's levels, and the rules of a match in words. */
export const rules = {
  'rules.label': 'Rules',
  'rules.name.classic': 'classic',
  'rules.name.streak': 'streak',
  'rules.name.salvo': 'salvo',
  'rules.name.russian': 'russian',
  'rules.title.classic': 'Classic rules',
  'rules.title.streak': 'Streak rules',
  'rules.title.salvo': 'Salvo rules',
  'rules.title.russian': 'Russian rules',
  'rules.choice.classic': 'Classic: one shot a turn',
  'rules.choice.streak': 'Streak: hit, and fire again',
  'rules.choice.salvo': 'Salvo: a shot for each ship you have',
  'rules.choice.russian': 'Russian: ten ships that never touch',

  'rules.fleet': '{ships, plural, one {# ship} other {# ships}}, of {lengths} cells.',
  'rules.touching': 'Ships may touch.',
  'rules.no-touching': 'Ships may not touch, even at a corner.',
  'rules.turn.one-shot': 'One shot a turn.',
  'rules.turn.until-miss': 'After a hit, you fire again.',
  'rules.turn.shot-per-ship': 'One shot for each of your ships afloat.',

  'level.easy': 'easy',
  'level.normal': 'normal',
  'level.hard': 'hard',
  'level.expert': 'expert',
} as const;
