import { Command, Option } from 'commander';
import type { ArenaOptions } from './run';
import { levelOption, rulesOption, seedOption } from '../../flags/game';
import { jsonOption, wholeNumber } from '../../flags/common';

export function arenaCommand(): Command {
  return new Command('arena')
    .description('count the shots that a level needs to sink fleets')
    .addOption(levelOption())
    .addOption(rulesOption('the rules that the fleets obey'))
    .addOption(new Option('--fleets <file>', 'a file with one fleet a line').conflicts('games'))
    .option('--games <n>', 'this many uniformly random fleets', wholeNumber(1, 100_000_000))
    .option('--learn', "play the fleets as one opponent's, each revealed after its game")
    .addOption(seedOption('fixes the random fleets and the aim'))
    .addOption(jsonOption())
    .action(async (options: ArenaOptions) => {
      (await import('./run')).runArena(options);
    });
}
