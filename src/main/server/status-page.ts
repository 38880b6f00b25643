import { createHash } from 'node:crypto';

/** Also the body of /status.json. It has no place for a private room. */
export interface Status {
  readonly version: string;
  readonly protocol: number;
  readonly uptimeSeconds: number;
  readonly players: number;
  readonly rooms: number;
  readonly maxRooms: number;
  readonly listed: readonly { name: string; rules: string; code: string }[];
}

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif;
  --sea: #eaf2f8; --card: #fff; --ink: #10263a; --faint: #4b6378; --alarm: #b3261e }
@media (prefers-color-scheme: dark) { :root {
  --sea: #0a1826; --card: #12283c; --ink: #e6f0f8; --faint: #9db4c8; --alarm: #ffb4ab } }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; background: var(--sea); color: var(--ink) }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .75rem }
dl div, table { padding: .75rem 1rem; border-radius: .6rem; background: var(--card) }
dt, th { color: var(--faint); font-size: .85rem; font-weight: 500; text-align: start }
dd { margin: 0; font-size: 1.4rem; font-weight: 600; font-variant-numeric: tabular-nums }
table { width: 100%; border-spacing: 0 .4rem; overflow-wrap: anywhere }
[role=alert] { color: var(--alarm) }`;

// A reload would end on the browser's error page the first time that the server was down.
// Only what has changed is replaced, so that a room's code can be selected and copied.
const SCRIPT = `
setInterval(async () => {
  let warning = '';
  try {
    const reply = await fetch('./', { signal: AbortSignal.timeout(5000) });
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    for (const id of ['figures', 'rooms']) {
      const [shown, fresh] = [document, page].map((from) => from.getElementById(id));
      if (!shown.isEqualNode(fresh)) shown.replaceChildren(...fresh.childNodes);
    }
  } catch {
    warning = 'The server is not answering. These figures are old.';
  }
  const alert = document.querySelector('[role=alert]');
  if (alert.textContent !== warning) alert.textContent = warning;
}, 2000);`;

const hashOf = (source: string): string =>
  `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

export const STATUS_POLICY =
  `default-src 'none'; connect-src 'self'; frame-ancestors 'none'; ` +
  `script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}`;

const asText = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${String(character.charCodeAt(0))};`);

/** In its two largest units. */
export function formatUptime(seconds: number): string {
  const amounts = { d: seconds / 86_400, h: (seconds / 3600) % 24, min: (seconds / 60) % 60 };
  const parts = Object.entries({ ...amounts, s: seconds % 60 });
  const first = parts.findIndex(([unit, amount]) => amount >= 1 || unit === 's');
  const shown = parts.slice(first, first + 2);
  return shown.map(([unit, amount]) => `${String(Math.floor(amount))} ${unit}`).join(' ');
}

function lobby(listed: Status['listed']): string {
  if (listed.length === 0) return '<p>No room is listed.</p>';
  const rows = listed.map(({ name, rules, code }) => {
    const cells = [name, rules, code].map((text) => `<td><bdi>${asText(text)}</bdi></td>`);
    return `<tr>${cells.join('')}</tr>`;
  });
  return `<table><tr><th>Host</th><th>Rules</th><th>Room code</th></tr>${rows.join('')}</table>`;
}

export function statusPage(status: Status): string {
  const figures = Object.entries({
    Players: String(status.players),
    Rooms: `${String(status.rooms)} of ${String(status.maxRooms)}`,
    Uptime: formatUptime(status.uptimeSeconds),
    Version: status.version,
  }).map(([name, value]) => `<div><dt>${name}</dt><dd>${asText(value)}</dd></div>`);

  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Battleship server</title>
<style>${STYLE}</style>
<main>
<h1>Battleship server</h1>
<p role="alert"></p>
<dl id="figures">${figures.join('')}</dl>
<h2>Listed rooms</h2>
<div id="rooms">${lobby(status.listed)}</div>
</main>
<script>${SCRIPT}</script>
</html>
`;
}
