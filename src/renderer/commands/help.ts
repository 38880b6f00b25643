import { formatShortList } from '../text/format';
import { howToPlay, type Game } from '../text/how-to-play';
import { t } from '../text/language';

const COMMANDS = {
  match: ['row', 'column', 'my-row', 'my-column', 'fleet', 'last', 'last-few', 'help'],
  // A racer has no board of their own, and no ships.
  race: ['row', 'column', 'race-fleet', 'last', 'last-few', 'help'],
  melee: ['row', 'column', 'my-row', 'my-column', 'melee-fleet', 'last', 'last-few', 'help'],
} as const;

/** What can be typed into the Target box besides a cell. */
export const commandsIn = (game: Game): { typed: string; does: string }[] =>
  COMMANDS[game].map((name) => ({ typed: t(`help.typed.${name}`), does: t(`help.does.${name}`) }));

export function helpFor(game: Game): string[] {
  const readers = COMMANDS[game].filter((name) => name !== 'help');
  const commands = formatShortList(readers.map((name) => t(`help.typed.${name}`)));
  return [...howToPlay(game), t('help.commands', { commands })];
}
