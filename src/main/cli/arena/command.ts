import { Command, Option } from 'commander';
import { LEVELS } from '../../../game/computer/levels';
import { playerOption, playerTimeoutOption } from '../player/flags';
import type { ArenaOptions } from './options';
import { levelOption, rulesOption, seedOption } from '../../flags/game';
import { jsonOption, wholeNumber } from '../../flags/common';

export function arenaCommand(): Command {
  return new Command('arena')
    .description('count the shots that a level or a program needs, or the matches that it wins')
    .addOption(levelOption())
    .addOption(playerOption())
    .addOption(playerTimeoutOption())
    .addOption(
      new Option('--vs <level>', 'play whole matches against this level')
        .choices(LEVELS)
        .conflicts('fleets'),
    )
    .addOption(rulesOption('the rules that the fleets obey'))
    .addOption(new Option('--fleets <file>', 'a file with one fleet a line').conflicts('games'))
    .option(
      '--games <n>',
      'this many uniformly random fleets, or matches',
      wholeNumber(1, 100_000_000),
    )
    .option('--learn', "play the fleets as one opponent's, each revealed after its game")
    .addOption(seedOption('fixes the random fleets and the aim'))
    .addOption(jsonOption())
    .action(async (options: ArenaOptions) => {
      await (await import('./run')).runArena(options);
    });
}
