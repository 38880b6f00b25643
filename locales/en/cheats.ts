/** The lie that the audit found, in an answer to a shot or in the final reveal. */
export const cheats = {
  'cheat.shot.false-miss':
    'Shot {number}, at {cell}, was answered as a miss, but a ship was there.',
  'cheat.shot.false-hit':
    'Shot {number}, at {cell}, was answered as a hit, but only water was there.',
  'cheat.shot.bad-proof':
    'Shot {number}, at {cell}, got an answer that does not match the fleet hidden at the start.',
  'cheat.shot.moved-ship':
    'Shot {number}, at {cell}, showed a ship that had moved since the start.',
  'cheat.shot.false-sinking':
    'Shot {number}, at {cell}, was answered with a sinking that did not happen.',
  'cheat.shot.withheld-sinking':
    'Shot {number}, at {cell}, sank a ship, but the sinking was not announced.',
  'cheat.shot.too-many-hits':
    'Shot {number}, at {cell}, made more hits than the ships still afloat could take without sinking.',
  'cheat.shot.too-many-misses':
    'Shot {number}, at {cell}, made so many misses that the fleet cannot be on the board.',
  'cheat.shot.illegal-fleet':
    'Shot {number}, at {cell}, showed a fleet with a ship missing, off the board or too close to another.',

  'cheat.reveal.moved-ship':
    'When the fleet was shown at the end, a ship had moved since the start.',
  'cheat.reveal.illegal-fleet':
    'When the fleet was shown at the end, it had a ship missing, off the board or too close to another.',
  'cheat.reveal.hidden-change':
    'The fleet shown at the end is not the one that was hidden at the start.',

  'cheat.melee.false-pick': 'The pick that was shown is not the one that had been made.',
  'cheat.melee.copied-pick': 'The pick was a copy of another player’s secret pick.',
  'cheat.melee.copied-fleet': 'The fleet was a copy of another player’s hidden fleet.',
  'cheat.melee.two-messages': 'Different players were told different things.',
  'cheat.melee.wrong-move': 'A move was made that the rules do not allow.',

  'cheat.false-winner': 'The winner that was named does not fit your answers.',
} as const;
