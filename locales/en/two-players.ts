/** Two players at one computer. Both read every sentence, so each names whom it is about. */
export const twoPlayers = {
  'two-players.lead': 'One computer, two captains. Take turns to fire.',
  'two-players.name.host': 'First player',
  'two-players.name.guest': 'Second player',
  'two-players.renamed': 'Those names are alike, so the second player will be {player}.',
  'two-players.head-start': 'Head start',
  'two-players.head-start.nobody': 'Nobody',
  'two-players.head-start.purpose': 'A coach shows this player where a ship is likeliest to be.',

  // A name may end in a digit, as “Player 1” does, so the score stands apart from it.
  'two-players.score': '{player} · <strong>{first} – {second}</strong> · {opponent}',

  'two-players.curtain.title': '{opponent}, look away!',
  'two-players.curtain.host': '{player} hides a fleet first. No peeking!',
  'two-players.curtain.guest': '{opponent}’s ships are hidden. Now {player} hides a fleet.',
  'two-players.curtain.lift': 'Place {player}’s ships',
  'two-players.setup.title': '{player}, hide your ships',
  'two-players.setup.no-peeking': 'No peeking, {opponent}!',

  'two-players.turn': '{player}’s turn',
  'two-players.fire-here': '{player}, fire here!',
  'two-players.both-look': 'Both fleets are hidden, so you can both look.',
  'two-players.pick': 'Pick a cell in {opponent}’s waters.',
  'two-players.shot.miss': '{player} missed at {cell}.',
  'two-players.shot.hit': '{player} hit at {cell}.',
  'two-players.shot.sunk': '{player} sank the {ship} at {cell}.',
  'two-players.coach': '{player}’s coach',
  'two-players.coach.waits': 'Back on {player}’s turn.',
  'two-players.coach.tip': 'The coach says: try {cell}!',

  'two-players.wins': '{player} wins!',
  'two-players.won.sunk': '{player} found every ship in {shots} shots.',
  'two-players.so-close': '{opponent} was only {hits} from winning!',
  'two-players.well-fought': 'Well fought, {opponent}!',
  'two-players.ended': 'The match was ended with no winner.',
  'two-players.hits': 'Hits',
  'two-players.matches-won': 'Matches won',

  'two-players.resign.title': 'Who gives up?',
  'two-players.resign.text':
    'The other player wins and both fleets are shown. You can still play a rematch.',
  'two-players.resign.confirm': '{player} resigns',
  'two-players.leave.text': 'If you end it, nobody wins.',
  'two-players.leave.confirm': 'End the match',

  'two-players.pair': '{player} and {opponent}',
  'two-players.discard': 'The game between {player} and {opponent} is deleted for good.',
  'two-players.delete': 'The match between {player} and {opponent} leaves History for good.',
  'two-players.resigned': 'by resignation',
} as const;
