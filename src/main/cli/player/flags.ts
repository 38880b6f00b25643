import { InvalidArgumentError, Option } from 'commander';
import { milliseconds } from '../../flags/common';
import { UsageError } from '../../flags/errors';

export const USUAL_TIMEOUT_MS = 10_000;

export interface PlayerOptions {
  readonly player?: string;
  readonly playerTimeout?: number;
}

function command(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Give a command, such as "python3 player.py".');
}

export function playerOption(): Option {
  return new Option('--player <command>', 'a program that hides and aims, in place of a level')
    .argParser(command)
    .conflicts('level');
}

export function playerTimeoutOption(): Option {
  return new Option(
    '--player-timeout <ms>',
    `the time that program has for each answer, if not ${String(USUAL_TIMEOUT_MS)}`,
  ).argParser(milliseconds(1));
}

export function checkPlayerUsage({ player, playerTimeout }: PlayerOptions): void {
  if (player === undefined && playerTimeout !== undefined) {
    throw new UsageError('--player-timeout needs --player.');
  }
}
