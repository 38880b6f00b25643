import { subscribe } from 'node:diagnostics_channel';
import { mkdtempSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { playMeleeAsComputer } from '../../src/machine/melee/bot';
import type { JournalEntry } from '../../src/machine/protocol/journal';
import { Subscribers } from '../../src/machine/runtime/subscribers';
import { orFail } from '../../src/main/flags/errors';
import { createSessionDeps, type SessionDeps } from '../../src/main/sessions/deps';
import { openMelee } from '../../src/main/sessions/open-melee';
import { CLI, type Workbench } from '../workbench';
import { volleysIn, type MeasuredVolley, type Synced } from './volleys';

const BOT = 'bot --bind 127.0.0.1 --level easy --games 1000 --json'.split(' ');

const accepted: Socket[] = [];
subscribe('net.server.socket', (event) => accepted.push((event as { socket: Socket }).socket));

/** A profile on disk, whose new journals tell of each entry once they have synced it. */
function watchedDeps(directory: string, synced: (entry: JournalEntry) => void): SessionDeps {
  const deps = createSessionDeps(directory, console.error);
  const create = (id: string) => {
    const journal = deps.journals.create(id);
    const append = journal.append.bind(journal);
    journal.append = (entry) => {
      const stored = append(entry);
      synced(entry);
      return stored;
    };
    return journal;
  };
  return { ...deps, journals: { ...deps.journals, create }, bind: '127.0.0.1', port: 0 };
}

export interface Players {
  /** Plays one melee. Until the next, the bots wait for this process to be ready. */
  play(): Promise<MeasuredVolley[]>;
  close(): Promise<void>;
}

/** This process opens a melee, and a `bot` process takes each of the other seats. */
export async function seatPlayers(bench: Workbench, players: number): Promise<Players> {
  const folder = mkdtempSync(join(bench.folder, 'melee-'));
  const journal: Synced[] = [];
  // Everyone joins by this player's port, so all of its links are ones that it has accepted.
  let links: Socket[] = [];
  const deps = watchedDeps(join(folder, 'opener'), (entry) => {
    const bytesSent = links.reduce((sum, socket) => sum + socket.bytesWritten, 0);
    journal.push({ entry, at: performance.now(), bytesSent });
  });
  const handle = orFail(await openMelee(deps, { kind: 'melee', wanted: players }, 'Bench'));
  const { session } = handle;
  const { invite = '', port } = handle.joinInfo?.() ?? {};
  for (let seat = 1; seat < players; seat++) {
    const profile = join(folder, String(seat));
    await bench.start([CLI, ...BOT, '--join', invite, '--profile', profile], 'listening');
  }

  let playUpTo = 0;
  const permits = new Subscribers();
  playMeleeAsComputer(session, deps.env.clock, {
    level: 'easy',
    seed: 'bench',
    delayMs: 0,
    permit: { subscribe: permits.add, allows: (_, { number }) => number <= playUpTo },
  });
  return {
    async play() {
      links = accepted.filter(({ localPort }) => localPort === port);
      playUpTo++;
      permits.notify();
      await session.waitUntil(() => session.state?.context.totals.number === playUpTo);
      return volleysIn(journal.splice(0), players);
    },
    close: () => handle.close(),
  };
}
