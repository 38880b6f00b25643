import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { inEnglish } from '../../../../locales/english';
import { sentence } from '../../../game/sentence';
import { PRIVATE_HEADERS } from './http';

const STYLE = `
:root { color-scheme: dark; background: #0a1826; color: #e6f0f8; font: 18px/1.5 system-ui, sans-serif }
main { max-width: 26rem; margin: 25vh auto 0; padding: 0 1rem; text-align: center }
h1 { font-size: 1.5rem; line-height: 1.2 }`;

const TITLE = inEnglish(sentence('wrong-link.title'));

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${TITLE}</title>
<style>${STYLE}</style>
<main>
<h1>${TITLE}</h1>
<p>${inEnglish(sentence('wrong-link.advice'))}</p>
</main>
</html>
`;

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');

/** The same for every address that leads nowhere, and with nothing of the request in it. */
export function sendWrongLink(response: ServerResponse): void {
  response.writeHead(404, {
    ...PRIVATE_HEADERS,
    'Cache-Control': 'no-store',
    'Content-Security-Policy': `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; frame-ancestors 'none'`,
    'Content-Type': 'text/html; charset=utf-8',
  });
  response.end(PAGE);
}
