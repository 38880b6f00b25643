import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Clock } from '../../../machine/runtime/environment';
import { CommandFailure, type CommandResult } from '../../flags/errors';
import { complaints, MAX_ANSWER_BYTES, MAX_LOG_BYTES } from './complaints';
import { startShellCommand, type ShellCommand } from './shell-command';

/** How long a program has to save its work and exit, once its input has ended. */
export const EXIT_WAIT_MS = 2000;

export interface ConversationOptions {
  readonly command: string;
  readonly timeoutMs: number;
  readonly clock: Clock;
  /** Takes what the program writes to standard error, and calls `done` when it can take more. */
  readonly log: (text: string, done: () => void) => void;
}

/** A failure's message goes on from "Line 7 from the player". */
export type AnswerReader<Answer> = (line: string) => CommandResult<Answer>;

const plainText = (text: string): string =>
  stripVTControlCharacters(text).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '');

/**
 * A running program that answers each line with one line, within limits of time and size. Its first
 * fault ends it, and every request from then on is rejected with the same failure.
 */
export class Conversation {
  private readonly running: ShellCommand;
  private readonly faults = new AbortController();
  /** Resolves once the program has gone, and all its output has been read. */
  private readonly exited: Promise<void>;
  private queue: Promise<unknown> = Promise.resolve();
  private awaited?: { hear(line: string): void; reject(failure: unknown): void };
  private exitComplaint?: string;
  private isClosing = false;
  private nextLine = 1;
  private sinceAnswer = { output: 0, log: 0 };

  /** Aborted at the first fault, which may come between requests. */
  readonly failed = this.faults.signal;

  constructor(private readonly options: ConversationOptions) {
    this.running = startShellCommand(options.command);
    const { child } = this.running;
    // Writing fails when the program has gone, and its exit says more about that.
    child.stdin.on('error', () => undefined);
    child.on('error', () => {
      this.fail(complaints.notStarted(options.command));
    });
    this.exited = new Promise((resolve) => {
      child.once('close', (status, signal) => {
        this.exitComplaint = complaints.exited(this.nextLine, options.command, status, signal);
        // A clean exit is a fault only if there turns out to be more to ask.
        if (status !== 0 || this.awaited) this.fail(this.exitComplaint);
        resolve();
      });
    });
    this.readOutput();
    this.passOnLog();
  }

  /** Sends a request once all earlier ones are answered. */
  ask<Answer>(request: { readonly type: string }, read: AnswerReader<Answer>): Promise<Answer> {
    const answer = this.queue.then(() => this.exchange(request, read));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** Waits for the answers that are due, ends the program, and throws its fault if it had one. */
  async close(): Promise<void> {
    const { clock } = this.options;
    const { stdin, stdout, stderr } = this.running.child;
    await this.queue;
    this.isClosing = true;
    stdin.end();
    const timer = clock.setTimeout(() => {
      this.running.kill();
      for (const output of [stdout, stderr]) output.destroy();
    }, EXIT_WAIT_MS);
    await this.exited;
    clock.clearTimeout(timer);
    this.failed.throwIfAborted();
  }

  private exchange<Answer>(request: { readonly type: string }, read: AnswerReader<Answer>) {
    const { clock, timeoutMs } = this.options;
    if (this.exitComplaint !== undefined) this.fail(this.exitComplaint);
    this.failed.throwIfAborted();

    const answer = new Promise<Answer>((resolve, reject) => {
      const hear = (line: string): void => {
        const result = read(line);
        if (result.ok) resolve(result.value);
        else this.fail(complaints.badLine(this.nextLine, line, result.message));
      };
      this.awaited = { hear, reject };
    });
    const { awaited } = this;
    // After Ctrl-Z or a closed lid, timers run first. An answer that is waiting gets its turn.
    const timer = clock.setTimeout(() => {
      setImmediate(() => {
        if (this.awaited !== awaited) return;
        this.fail(complaints.stalled(this.nextLine, request.type, timeoutMs));
      });
    }, timeoutMs);
    this.running.child.stdin.write(`${JSON.stringify(request)}\n`);
    return answer.finally(() => {
      clock.clearTimeout(timer);
    });
  }

  private readOutput(): void {
    const { stdout } = this.running.child;
    stdout.on('data', ({ length }: Buffer) => {
      this.sinceAnswer.output += length;
      if (this.sinceAnswer.output <= MAX_ANSWER_BYTES) return;
      this.fail(complaints.flooded(this.nextLine));
      stdout.destroy();
    });
    createInterface({ input: stdout, crlfDelay: Infinity }).on('line', (printed) => {
      // This also takes off a byte order mark.
      const line = printed.trim();
      if (line !== '') this.hear(line);
      this.nextLine++;
    });
  }

  private hear(line: string): void {
    if (!this.awaited) {
      const cause =
        'was not asked for. Print one line for each request, and the rest to standard error.';
      this.fail(complaints.badLine(this.nextLine, line, cause));
      return;
    }
    this.awaited.hear(line);
    this.awaited = undefined;
    this.sinceAnswer = { output: 0, log: 0 };
  }

  private passOnLog(): void {
    const { stderr } = this.running.child;
    stderr.setEncoding('utf8').on('data', (text: string) => {
      this.sinceAnswer.log += Buffer.byteLength(text);
      if (this.sinceAnswer.log > MAX_LOG_BYTES) {
        this.fail(complaints.floodedLog(this.nextLine));
        stderr.destroy();
        return;
      }
      stderr.pause();
      this.options.log(plainText(text), () => stderr.resume());
    });
  }

  private fail(message: string): void {
    if (this.isClosing || this.failed.aborted) return;
    this.running.kill();
    this.faults.abort(new CommandFailure(message));
    this.awaited?.reject(this.failed.reason);
  }
}
