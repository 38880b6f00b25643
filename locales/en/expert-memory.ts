/** What the expert remembers of the player, and making it forget. */
export const expertMemory = {
  'expert-memory.learns': 'The expert learns how you play.',
  'expert-memory.fleets':
    '{count, plural, =0 {The expert learns from each finished game.} one {The expert remembers your last fleet.} other {The expert remembers your last # fleets.}}',

  'expert-memory.title': 'The expert’s memory',
  'expert-memory.meaning':
    'From your games against it, the expert learns where you hide and where you fire.',
  'expert-memory.forget': 'Make it forget',
  'expert-memory.question': 'Make the expert forget?',
  'expert-memory.consequence':
    'It will play as if it had never met you, and then learn again. Your games stay in History.',
  'expert-memory.confirm': 'Yes, forget',
  'expert-memory.cancel': 'Let it remember',
  'expert-memory.forgotten': 'Done. The expert has forgotten all your games so far.',

  'expert-memory.not-forgotten': 'The expert could not be made to forget: {cause}.',
  'expert-memory.unreadable':
    'The expert’s memory cannot be read. To mend it, make it forget in Settings.',
} as const;
