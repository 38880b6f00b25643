import { Command, Option } from 'commander';
import { DEFAULT_LIMITS, type ServerLimits } from '../../server/limits';
import {
  bindOption,
  jsonOption,
  localAddress,
  portNumber,
  portOption,
  profileOption,
  wholeNumber,
} from '../../flags/common';
import type { ServeOptions } from './run';
import { webFlags } from './web-flags';

const MILLION = 1_000_000;
const WEEK_SECONDS = 604_800;

const LIMIT_FLAGS: Record<keyof ServerLimits, [description: string, min: number, max: number]> = {
  maxRooms: ['rooms open at once', 1, MILLION],
  maxRaces: ['races that it referees at once; 0 for none', 0, MILLION],
  maxConnections: ['connections, and rooms, from one address', 1, MILLION],
  maxGuesses: ['wrong room codes in ten minutes before an address is slowed', 1, MILLION],
  maxFrameBytes: ['bytes in one frame', 256, 32_768],
  maxFrameRate: ['frames a second from one connection', 1, MILLION],
  maxByteRate: ['bytes a second from one connection', 1024, 1000 * MILLION],
  idleSeconds: ['how long a room may carry nothing', 1, WEEK_SECONDS],
};

function limitOptions(): Option[] {
  return Object.entries(LIMIT_FLAGS).map(([limit, [description, min, max]]) =>
    new Option(`--${limit.replace(/[A-Z]/g, '-$&').toLowerCase()} <n>`, description)
      .argParser(wholeNumber(min, max))
      .default(DEFAULT_LIMITS[limit as keyof ServerLimits])
      .helpGroup('Limits:'),
  );
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('a server through which players meet across the internet')
    .addOption(portOption())
    .addOption(bindOption())
    .option('--status-port <n>', 'the port of the status page; 0 picks a free one', portNumber)
    .option('--status-bind <address>', 'its address, if not loopback', localAddress)
    .option('--no-name-filter', 'list any name in the lobby, however offensive')
    .addOption(profileOption())
    .addOption(jsonOption())
    // Every command takes it, and a server announces nothing anyway.
    .addOption(new Option('--no-discovery').hideHelp())
    .action(async (options: ServeOptions) => {
      const { runServe } = await import('./run');
      await runServe(options);
    });
  for (const option of [...webFlags(), ...limitOptions()]) command.addOption(option);
  return command;
}
