import { Command } from 'commander';
import { bindOption, discoveryOption, nameOption, portOption, profileOption } from './common';

/** What the command line can say about a window, in either shell. */
export interface WindowOptions {
  readonly address?: string;
  readonly name?: string;
  readonly profile?: string;
  readonly bind?: string;
  readonly port?: number;
  readonly discovery: boolean;
}

/** What the desktop shell tells its launcher. An exit before either is Electron's own failure. */
export type LaunchReport =
  { readonly type: 'opened' } | { readonly type: 'failed'; readonly message: string };

/** The part of the command line that `battleship` and `electron .` share. */
export function windowCommand(): Command {
  return new Command('battleship')
    .description('Play Battleship with friends or against the computer.')
    .argument('[address]', 'a game to join at once, or an invite to show')
    .addOption(nameOption())
    .addOption(profileOption())
    .addOption(bindOption())
    .addOption(portOption())
    .addOption(discoveryOption())
    .exitOverride();
}

/** Electron's arguments also hold Chromium's switches, and the app's path unless it is packaged. */
export function parseElectronArguments(argv: readonly string[], packaged: boolean): WindowOptions {
  const command = windowCommand().allowUnknownOption().allowExcessArguments();
  command.parse(argv.slice(1), { from: 'user' });
  const operands = command.args.filter((argument) => !argument.startsWith('-'));
  return { ...command.opts<WindowOptions>(), address: operands[packaged ? 0 : 1] };
}

/** Values are joined to their flags, so that Chromium mistakes none of them for a switch. */
export function formatElectronArguments(options: WindowOptions): string[] {
  const flags = (['name', 'profile', 'bind', 'port'] as const).flatMap((flag) => {
    const value = options[flag];
    return value === undefined ? [] : [`--${flag}=${String(value)}`];
  });
  if (!options.discovery) flags.push('--no-discovery');
  return options.address === undefined ? flags : [...flags, '--', options.address];
}
