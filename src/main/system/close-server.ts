import type { Server } from 'node:http';

/** Frees the port and drops its requests at once. Resolves when any WebSockets have closed too. */
export async function closeServer(server: Server): Promise<void> {
  // These cannot be chained: in the Node of Electron 25, `close` returns nothing.
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}
