import { Command, Option } from 'commander';
import { LEVELS } from '../../game/computer/levels';
import { RULES_NAMES } from '../../game/rules';
import type { BotOptions } from './bot-run';
import { bindOption, discoveryOption, jsonOption, nameOption, portOption } from './options';
import { profileOption, wholeNumber } from './options';

const DAY_MS = 86_400_000;

export function botCommand(): Command {
  return new Command('bot')
    .description('a computer player on a real link, with no window')
    .addOption(new Option('--host', 'wait for a player').conflicts('join'))
    .option('--join <address>', 'join a host, by address or invite')
    .addOption(portOption().conflicts('join'))
    .addOption(bindOption())
    .addOption(new Option('--level <level>', 'how well it plays').choices(LEVELS).default('normal'))
    .addOption(
      new Option('--rules <rules>', "the rules to host; a guest takes the host's")
        .choices(RULES_NAMES)
        .default('classic'),
    )
    .option('--games <n>', 'how many games to play', wholeNumber(1, 1_000_000), 1)
    .option('--fleet <text>', 'its fleet, longest ship first: "A1h C3v J6h E9v G1h"')
    .option('--seed <n>', 'fixes its placing and aim', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--delay <ms>', 'the pause before each shot', wholeNumber(0, DAY_MS), 0)
    .addOption(nameOption())
    .addOption(profileOption())
    .addOption(discoveryOption())
    .addOption(jsonOption())
    .action(async (options: BotOptions) => {
      const { runBot } = await import('./bot-run');
      await runBot(options);
    });
}
