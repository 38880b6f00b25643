import { CommanderError } from 'commander';
import { inEnglish } from '../../../locales/english';
import type { Result, Success } from '../../game/result';

/** The command was understood, but could not be carried out. Exit status 1. */
export class CommandFailure extends Error {}

/** The command line makes no sense. Exit status 2. */
export class UsageError extends Error {}

/** For work whose failure is only ever printed on the command line, and so is plain English. */
export type CommandResult<Value> =
  Success<Value> | { readonly ok: false; readonly message: string };

export const cannot = (message: string): CommandResult<never> => ({ ok: false, message });

/** The value, unless there is none, which ends the command. */
export function orFail<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new CommandFailure(inEnglish(result));
  return result.value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Prints what ended a command as a sentence, never a stack trace, and gives its exit status. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own complaint, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  console.error(messageOf(error));
  return error instanceof UsageError ? 2 : 1;
}
