import { inEnglish } from '../../locales/english';
import type { Handle, MatchRequest } from '../../src/machine/app/services';
import type { MatchSession } from '../../src/machine/match/mode';
import { LOOPBACK } from '../../src/main/net/address/bind';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { openMatch } from '../../src/main/sessions/open-match';

const PATIENCE_MS = 70_000;

export type Player = Handle<MatchSession>;

async function open(request: MatchRequest): Promise<Player> {
  const deps = { ...createSessionDeps(undefined, console.error), bind: LOOPBACK, port: 0 };
  const player = await openMatch(deps, request, 'Bench');
  if (!player.ok) throw new Error(inEnglish(player));
  return player.value;
}

/** A host that stores nothing, once it can be joined: in a room, if it is given a server. */
export async function host(server?: string): Promise<Player> {
  const room = server === undefined ? undefined : { address: server, listed: false };
  const player = await open({ kind: 'host', rules: 'classic', server: room });
  const isReady = (): boolean => !room || player.joinInfo?.()?.room?.status === 'open';
  if (!(await player.session.waitUntil(isReady, PATIENCE_MS))) throw new Error('No room opened');
  return player;
}

export async function join(address: string): Promise<Player> {
  const player = await open({ kind: 'join', address });
  const { session } = player;
  await session.waitUntil(() => !!session.state || session.linkState.closed, PATIENCE_MS);
  if (!session.state)
    throw new Error(`The join failed: ${JSON.stringify(session.linkState.error)}`);
  return player;
}

/** Sends a line of chat each way, and says whether both arrived. */
export async function talk(players: readonly Player[]): Promise<boolean> {
  const heard = players.map(({ session }) => {
    const count = (): number => session.state?.context.chatLog.said.opponent ?? 0;
    const before = count();
    return session.waitUntil(() => count() > before, PATIENCE_MS);
  });
  for (const { session } of players) session.move({ type: 'say', text: 'Ahoy' });
  return (await Promise.all(heard)).every(Boolean);
}
