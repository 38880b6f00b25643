import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';
import { foldTyped, trimDecoration } from '../../game/text';

/** An argument parser that takes digits only: no sign, fraction, exponent or trailing text. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${String(min)} to ${String(max)}.`);
  };
}

export const portNumber = wholeNumber(0, 65535);

const DAY_MS = 86_400_000;

export const milliseconds = (min: number): ((text: string) => number) => wholeNumber(min, DAY_MS);

export function localAddress(text: string): string {
  const address = trimDecoration(foldTyped(text)).replace(/^\[(.*)\]$/, '$1');
  if (address.toLowerCase() === 'localhost') return '127.0.0.1';
  if (isIP(address)) return address;
  throw new InvalidArgumentError('Give an IP address of this computer, such as 127.0.0.1.');
}

/** An empty path, as from an unset shell variable, would mean the current folder. */
function folder(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give the path of a folder.');
  return text;
}

export function nameOption(): Option {
  return new Option('--name <name>', 'the name that your opponent sees');
}

export function profileOption(): Option {
  return new Option('--profile <dir>', 'the folder for all stored data').argParser(folder);
}

export function bindOption(): Option {
  return new Option('--bind <address>', 'host on this address only').argParser(localAddress);
}

export function portOption(): Option {
  return new Option(
    '--port <n>',
    'the port to host on, if not 47110; 0 picks a free one',
  ).argParser(portNumber);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object a line');
}

export function discoveryOption(): Option {
  return new Option('--no-discovery', 'neither announce nor look for games on the network');
}
