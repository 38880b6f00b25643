import { Command, Option } from 'commander';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../game/melee/battle';
import { MAX_RACERS, MISSES, RELOAD_MS } from '../../../game/race';
import type { BotOptions } from './options';
import { playerOption, playerTimeoutOption } from '../player/flags';
import { levelOption, rulesOption, seedOption } from '../../flags/game';
import {
  bindOption,
  discoveryOption,
  jsonOption,
  milliseconds,
  nameOption,
  portNumber,
  portOption,
  profileOption,
  wholeNumber,
} from '../../flags/common';

export function botCommand(): Command {
  return new Command('bot')
    .description('a computer player on a real link, with no window')
    .addOption(new Option('--host', 'wait for a player').conflicts('join'))
    .option('--join <address>', 'join a host, by address or invite')
    .addOption(new Option('--server <address>', 'host in a room on this server').conflicts('join'))
    .option('--public', "list the room in the server's lobby")
    .addOption(
      new Option('--melee <n>', 'open a melee that begins at this many players, itself included')
        .argParser(wholeNumber(MIN_PLAYERS, MAX_PLAYERS))
        .conflicts(['join', 'race']),
    )
    .addOption(
      new Option('--race <n>', 'host a race that starts at this many players, itself included')
        .argParser(wholeNumber(1, MAX_RACERS))
        .conflicts('join'),
    )
    .option(
      '--misses <n>',
      'in its race, the misses allowed',
      wholeNumber(MISSES.least, MISSES.most),
    )
    .option(
      '--reload <ms>',
      'in its race, the reload',
      wholeNumber(RELOAD_MS.least, RELOAD_MS.most),
    )
    .addOption(
      new Option('--map-port', 'ask the router to open the port to the internet').conflicts('join'),
    )
    .addOption(portOption().conflicts('join'))
    .addOption(
      new Option('--web-port <n>', 'also let guests in from a browser; 0 picks a free port')
        .argParser(portNumber)
        .conflicts('join'),
    )
    .addOption(bindOption())
    .addOption(levelOption())
    .addOption(playerOption())
    .addOption(playerTimeoutOption())
    .addOption(rulesOption("the rules to host; a guest takes the host's"))
    .option('--games <n>', 'how many games to play', wholeNumber(1, 1_000_000), 1)
    .option('--fleet <text>', 'its fleet, longest ship first: "A1h C3v J6h E9v G1h"')
    .addOption(seedOption('fixes its placing and aim'))
    .option('--delay <ms>', 'the pause before each shot', milliseconds(0), 0)
    .addOption(nameOption())
    .addOption(profileOption())
    .addOption(discoveryOption())
    .addOption(jsonOption())
    .action(async (options: BotOptions) => {
      const { runBot } = await import('./run');
      await runBot(options);
    });
}
