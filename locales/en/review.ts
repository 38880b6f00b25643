/** The review of a game, shot by shot. */
export const review = {
  'review.title': 'Review',
  'review.subtitle': '{rules} rules · {date}',
  'review.round-subtitle': 'Race · round {round} · {date}',
  'review.alone-subtitle': 'Race alone · {time} · {date}',
  'review.verdict': 'Verdict',
  'review.whose': 'Whose shots',
  'review.you': 'You',
  'review.player': '{player}',
  'review.your-shots': 'Your shots',
  'review.named-shots': '{player}’s shots',
  'review.show-fleet': 'Show the fleet',
  'review.no-fleet': 'Fleet not revealed',
  'review.pending': 'Being worked out.',

  'review.legend.shot': 'Shot',
  'review.legend.likeliest': 'Likeliest',
  'review.legend.chosen': 'Chosen',
  'review.legend.expected': 'Expected',
  'review.chart.hits': 'Hits',
  'review.chart.chances': 'Chances',
  'review.chart.estimated-chances': 'Estimated chances',
  'review.chart.hits-spoken':
    '{player}: {hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}.',
  'review.chart.rated-hits-spoken':
    '{player}: {hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}, {expected} expected.',
  'review.chart.chances-spoken':
    '{count} of {shots, plural, one {# shot} other {# shots}} took a likeliest cell.',

  'review.worst.title': 'Shots to learn from',
  'review.worst.no-shots': 'No shots were fired.',
  'review.worst.none': 'None: every shot was at or near a likeliest cell.',
  'review.worst.comparison': '{cell} {chance} vs {likeliest} {best}',

  'step.label': 'Shot',
  'step.first': 'First shot',
  'step.previous': 'Previous shot',
  'step.next': 'Next shot',
  'step.last': 'Final position',
  'step.shot': 'Shot {number}',
  'step.position': 'Shot {number} of {total}',
  'step.no-shots': 'No shots',
  'step.never-fired': 'This side never fired.',
  'step.end': 'The end',
  'step.total':
    '{shots, plural, one {# shot} other {# shots}}, {hits, plural, one {# hit} other {# hits}}, {sunk, plural, one {# ship} other {# ships}} sunk.',
  'step.answer.miss': '{cell} missed.',
  'step.answer.hit': '{cell} hit.',
  'step.answer.sunk': '{cell} sank the {ship}.',
  'step.unrated': 'Its chance is being worked out.',
  'step.best.exact': 'Its chance was {chance}, and no cell was likelier.',
  'step.best.estimated': 'Its chance was about {chance}, and no cell was likelier.',
  'step.worse.exact': 'Its chance was {chance}. The likeliest, {likeliest}, had {best}.',
  'step.worse.estimated':
    'Its chance was about {chance}. The likeliest, {likeliest}, had about {best}.',

  'stat.no-shots': 'There are no shots to rate.',
  'stat.skill-title.exact': 'Skill',
  'stat.skill-title.estimated': 'Skill (estimate)',
  'stat.skill': 'These shots were {share} as likely to hit as the best ones.',
  'stat.luck-title.exact': 'Luck',
  'stat.luck-title.estimated': 'Luck (estimate)',
  'stat.luck.even':
    'Even: {hits, plural, one {# hit} other {# hits}} where {expected} were expected.',
  'stat.luck.good':
    'Lucky: {hits, plural, one {# hit} other {# hits}} where {expected} were expected.',
  'stat.luck.bad':
    'Unlucky: {hits, plural, one {# hit} other {# hits}} where {expected} were expected.',
  'stat.expert-title': 'Expert’s shots',
  'stat.expert.unrevealed': 'Unknown, as this fleet was never revealed.',
  'stat.expert.none': 'There is no figure for this fleet.',
  'stat.expert.average': 'What the expert computer usually needs for this fleet.',
  'stat.expert.compared': 'What it usually needs for this fleet. This game took {shots}.',
} as const;
