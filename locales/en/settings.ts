/** The Settings sheet. */
export const settings = {
  'settings.title': 'Settings',
  'settings.name': 'Your name',
  'settings.name-placeholder': 'Type your name',
  'settings.name-later': 'A new name is used from the next game that you start.',
  'settings.system': 'Like my device',

  'settings.language': 'Language',
  // Shown in every language but English.
  'settings.language.unchecked':
    'An AI model wrote this translation, and no native speaker has checked it.',

  'settings.theme': 'Theme',
  'settings.theme.dark': 'Dark',
  'settings.theme.light': 'Light',
  'settings.motion': 'Motion',
  'settings.motion.reduced': 'Reduced',
  'settings.motion.full': 'Full',

  'settings.toggle.sound': 'Sound',
  'settings.meaning.sound': 'Shots, their answers, and a chime for your turn.',
  'settings.toggle.chat': 'Chat',
  'settings.meaning.chat': 'Shows what your opponent writes.',
  'settings.toggle.discovery': 'Nearby games',
  'settings.meaning.discovery':
    'Finds games on your Wi-Fi. While you host, everyone on that network can see your name, rules and address.',

  'settings.fleets': 'Saved fleets',
  'settings.fleets.none': 'None yet. You can save one while you place your ships.',
  'settings.fleets.picture': 'Ships at {fleet}',
  'settings.fleets.unknown-rules': 'Unknown rules',
  'settings.fleets.forget': 'Forget',
} as const;
