import { cleanText } from '../../../game/text';

export const MAX_ANSWER_BYTES = 64_000;
export const MAX_LOG_BYTES = 1_000_000;
const QUOTED_LENGTH = 200;
/** With these, a shell says that a command is not executable, or was not found. */
const NOT_STARTED = [126, 127, 9009];

/** A control character leaves a mark, since it may be the very thing that is wrong. */
const printable = (text: string): string =>
  cleanText(text.replace(/(?!\t)\p{Cc}/gu, '\ufffd'), QUOTED_LENGTH);

/** How each failure of a player's program is worded. Its lines of output are counted from 1. */
export const complaints = {
  badLine: (line: number, text: string, cause: string): string =>
    `Line ${String(line)} from the player ${printable(cause)}\nThe line was: ${printable(text)}`,

  stalled: (line: number, type: string, timeoutMs: number): string =>
    `Line ${String(line)} from the player, its answer to "${type}", did not come within ${String(timeoutMs)} ms. ` +
    'Answer every request, end the line and flush the output, as print(…, flush=True) does in Python. ' +
    'If it needs longer, raise --player-timeout.',

  flooded: (line: number): string =>
    `At line ${String(line)}, the player printed over ${String(MAX_ANSWER_BYTES / 1000)} kB for one answer.`,

  floodedLog: (line: number): string =>
    `Before line ${String(line)}, the player wrote over ${String(MAX_LOG_BYTES / 1_000_000)} MB to standard error for one answer.`,

  notStarted: (command: string): string =>
    `The player could not be started. Check that this runs in a terminal: ${printable(command)}`,

  exited(line: number, command: string, status: number | null, signal: string | null): string {
    if (line === 1 && NOT_STARTED.includes(status ?? 0)) return complaints.notStarted(command);
    const how = signal ? `was ended by ${signal}` : `exited with status ${String(status)}`;
    const hint = status === 0 ? ' It has to keep answering until its input ends.' : '';
    return `The player ${how} before line ${String(line)} of its output.${hint}`;
  },
};
