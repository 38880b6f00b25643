/** Why a fleet cannot be read, or cannot lie as it does. */
export const fleetErrors = {
  'fleet.no-orientation': '"{token}" needs h or v after its cell, as in B7h.',
  'fleet.bad-place': '"{token}" is not a ship\'s place. {why}',
  'fleet.count': 'A {rules} fleet has {wanted, plural, one {# ship} other {# ships}}, not {given}.',
  'fleet.off-board': 'The {ship} at {cell} runs off the board.',
  'fleet.overlap': 'The {ship} at {cell} overlaps the {other} at {otherCell}.',
  'fleet.touch': 'The {ship} at {cell} touches the {other} at {otherCell}.',
  'fleet.missing': 'There is no fleet.',
  'fleet.no-such-ship': 'The fleet has no such ship.',
  'fleet.no-room': 'There is no room to turn the {ship}.',
  'placing.off-board': 'The {ship} runs off the board.',

  'placing.went-back': '{why} It went back.',
  'placing.still-lifted': '{why} Put it down where it fits first.',
} as const;
