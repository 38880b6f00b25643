import type { Command } from 'commander';
import { version } from '../../../package.json';
import { arenaCommand } from './arena/command';
import { botCommand } from './bot/command';
import { UsageError } from '../flags/errors';
import { launch, type LaunchOptions } from './launch/launcher';
import { oddsCommand } from './odds/command';
import { portNumber } from '../flags/common';
import { reviewCommand } from './review/command';
import { serveCommand } from './serve/command';
import { windowCommand } from '../flags/window';

/** Flags before a command's name are the window's, and the command would never see them. */
function refuseStrayFlags(program: Command, command: Command): void {
  if (Object.keys(program.opts()).some((flag) => program.getOptionValueSource(flag) === 'cli')) {
    throw new UsageError(`error: put the flags after "${command.name()}"`);
  }
}

export function createProgram(): Command {
  const program = windowCommand()
    .option('--browser', 'play in your web browser instead of a desktop window')
    .option('--ui-port <n>', 'the port of the page in browser mode', portNumber)
    .option('--no-open', 'in browser mode, only print the address of the page')
    .version(version)
    .enablePositionalOptions()
    .hook('preSubcommand', refuseStrayFlags)
    .action((address: string | undefined, options: LaunchOptions) =>
      launch({ ...options, address }),
    );
  for (const command of [botCommand, serveCommand, arenaCommand, oddsCommand, reviewCommand]) {
    program.addCommand(command().copyInheritedSettings(program));
  }
  return program;
}
