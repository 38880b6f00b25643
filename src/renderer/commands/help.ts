import { t } from '../text/language';

const COMMANDS = {
  match: ['row', 'column', 'my-row', 'my-column', 'fleet', 'last', 'last-few', 'help'],
  // A racer has no board of their own, and no ships.
  race: ['row', 'column', 'race-fleet', 'last', 'last-few', 'help'],
} as const;

type Game = keyof typeof COMMANDS;

/** What can be typed into the Target box besides a cell. */
export const commandsIn = (game: Game): { typed: string; does: string }[] =>
  COMMANDS[game].map((name) => ({ typed: t(`help.typed.${name}`), does: t(`help.does.${name}`) }));

export const helpFor = (game: Game): string[] => [
  t('help.fire'),
  ...commandsIn(game).map((command) => t('help.command', command)),
];
