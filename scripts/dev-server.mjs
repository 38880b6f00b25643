import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createServer, mergeConfig } from 'vite';
import { pageConfig } from './bundles.mjs';
import { root, run } from './processes.mjs';

const MAIN_SOURCES = ['src/main', 'src/machine', 'src/game', 'proto'].map((dir) => join(root, dir));

/** @type {import('vite').Plugin} Hot reloading needs inline scripts and styles. */
const withoutContentPolicy = {
  name: 'without-content-policy',
  transformIndexHtml: (html) => html.replace(/<meta\s+http-equiv="Content-Security[^>]*>/, ''),
};

/** Serves the page. Where the app falls back to browser mode, it also relays the page's socket. */
async function servePage() {
  const base = `/${randomUUID()}/`;
  let socketPath = '';
  /** @type {import('vite').ProxyOptions} */
  let relay = {};
  /** @type {import('vite').ProxyOptions} */
  const socket = {
    ws: true,
    changeOrigin: true,
    rewrite: () => socketPath,
    configure: (_proxy, liveOptions) => (relay = liveOptions),
  };
  const server = await createServer(
    mergeConfig(pageConfig('src/renderer'), {
      base,
      plugins: [withoutContentPolicy],
      server: { host: '127.0.0.1', proxy: { [`${base}socket`]: socket } },
    }),
  );
  await server.listen();
  const url = server.resolvedUrls?.local[0] ?? '';

  /** @param {URL} app Its port and token change at each restart. */
  function relayTo(app) {
    if (!relay.target) console.error(`Open ${url}`);
    relay.target = app.origin;
    relay.headers = { origin: app.origin };
    socketPath = `${app.pathname}socket`;
  }
  return { server, url, relayTo };
}

/**
 * Runs the app until its window is closed. An edit to the renderer shows in place; any other
 * restarts the app, which keeps a match for Resume.
 * @param {string[]} args
 */
export async function develop(args) {
  const { server, url, relayTo } = await servePage();
  const finish = () => void server.close();

  function startApp() {
    const child = spawn(process.execPath, [join(root, 'dist/main/cli.cjs'), '--no-open', ...args], {
      cwd: process.env.INIT_CWD,
      env: { ...process.env, BATTLESHIP_DEV_URL: url },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    createInterface(child.stdout).on('line', (line) => {
      if (line.startsWith('http://')) relayTo(new URL(line));
      else console.log(line);
    });
    return child.on('close', finish);
  }

  let app = startApp();
  process.on('exit', () => app.kill());

  async function restart() {
    // In a process of its own: Vite has put this one in development mode.
    const env = { ...process.env, NODE_ENV: 'production' };
    // Built first, so that an edit that does not compile leaves the app running.
    if (!run([process.execPath, 'scripts/build.mjs'], { env })) return;
    if (!app.off('close', finish).kill()) return;
    await once(app, 'close');
    app = startApp();
  }

  let restarts = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let burst;
  server.watcher.add(MAIN_SOURCES).on('change', (file) => {
    if (!MAIN_SOURCES.some((dir) => file.startsWith(dir)) || file.endsWith('.test.ts')) return;
    clearTimeout(burst);
    burst = setTimeout(() => {
      restarts = restarts.then(restart).catch(console.error);
    }, 100);
  });
}
