/** The list of finished games, and its totals. */
export const history = {
  'history.title': 'History',
  'history.subtitle': 'Every game that you have finished',
  'history.second-copy': 'This second window’s games. The first window has the rest.',
  'history.empty.title': 'No games yet',
  'history.empty.text':
    'Every game that you finish is kept here, to be reviewed shot by shot. You can also open a record that a friend has sent you.',
  'history.reading': 'Reading {done, number} of {total, number}',
  'history.opening': 'Reading your matches…',
  'history.open': 'Open a record',

  'history.table': 'Games',
  'history.column.opponent': 'Opponent',
  'history.column.date': 'Date',
  'history.column.rules': 'Rules',
  'history.column.result': 'Result',
  'history.column.shots': 'Shots',
  'history.actions': 'Actions',
  'history.they-resigned': 'they resigned',
  'history.you-resigned': 'you resigned',
  'history.not-scored': 'not scored',
  'history.claimed': 'claimed',
  'history.export': 'Export',

  'history.delete': 'Delete',
  'history.delete.title': 'Delete this record?',
  'history.delete.match': 'Your match against {opponent} leaves History for good.',
  'history.delete.round': 'This round of a race leaves History for good.',
  'history.delete.melee': 'This melee leaves History for good.',
  'history.delete.unreadable': '{why} Deleting it cannot be undone.',
  'history.delete.confirm': 'Yes, delete',
  'history.unreadable': '{count, plural, one {# file} other {# files}} could not be read',
  'history.more-unreadable': 'And {count} more.',

  'pager.label': 'Pages',
  'pager.page': 'Page {page} of {pages}',
  'pager.first': 'First page',
  'pager.previous': 'Previous page',
  'pager.next': 'Next page',
  'pager.last': 'Last page',

  'totals.label': 'Totals',
  'totals.matches': 'Matches',
  'totals.wins': 'Wins',
  'totals.losses': 'Losses',
  'totals.mean-shots': 'Average shots to win',

  'levels.label': 'Your results against each level',
  'levels.level': 'Computer',
  'levels.won': 'Won',
  'levels.lost': 'Lost',
  'levels.coached': '{count, plural, one {# win} other {# wins}} with the coach',

  'coached.you': 'Played with the coach',
  'coached.player': '{player} had the coach',

  'trend.label': 'Progress',
  'trend.choice': 'Chart',
  'trend.skill.name': 'Skill',
  'trend.skill.caption': 'Shots lost by aim. Fewer is better.',
  'trend.skill.dot': 'A match without the coach',
  'trend.skill.line': 'Average of {games}, now {shots}',
  'trend.skill.match': '{date}: {shots} shots lost',
  'trend.skill.spoken':
    'Over your last {games} matches without the coach, the shots that your aim lost went from {first} a match to {last}.',
  'trend.skill.empty':
    'Play two matches to the last ship without the coach, and see your aim improve here.',
  'trend.shots.name': 'Shots to win',
  'trend.shots.caption': 'Your wins, oldest to latest. Fewer is better.',
  'trend.shots.spoken':
    'Shots to win went from {first} in your earliest wins to {last} in your latest.',
  'trend.shots.empty':
    'The trend appears once you have sunk two five-ship fleets without the coach.',
} as const;
