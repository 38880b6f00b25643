import { Command } from 'commander';
import { rulesOption } from '../../flags/game';
import type { OddsOptions } from './run';
import { jsonOption } from '../../flags/common';

export function oddsCommand(): Command {
  return new Command('odds')
    .description("the shooter's odds for every cell, from the answers alone")
    .requiredOption('--fleet <text>', 'the fleet that answers: "A1h C3v J6h E9v G1h"')
    .option('--shots <cells>', 'the shots so far, in order: "E5 F6"', '')
    .addOption(rulesOption('the rules that the fleet obeys'))
    .addOption(jsonOption())
    .action(async (options: OddsOptions) => {
      (await import('./run')).runOdds(options);
    });
}
