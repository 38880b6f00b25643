import type { Command } from 'commander';
import { version } from '../../../package.json';
import { botCommand } from './bot';
import { launch, type LaunchOptions } from './launcher';
import { portNumber } from './options';
import { windowCommand } from './window-options';

export function createProgram(): Command {
  const program = windowCommand()
    .option('--browser', 'play in your web browser instead of a desktop window')
    .option('--ui-port <n>', 'the port of the page in browser mode', portNumber)
    .option('--no-open', 'in browser mode, only print the address of the page')
    .version(version)
    .enablePositionalOptions()
    .action((address: string | undefined, options: LaunchOptions) =>
      launch({ ...options, address }),
    );
  return program.addCommand(botCommand().copyInheritedSettings(program));
}
