import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { chooseLocale, type Locale } from '../../../../locales/languages';
import { loadCatalogue } from '../../../../locales/load';
import { PRIVATE_HEADERS } from './http';

const STYLE = `
:root { color-scheme: dark; background: #0a1826; color: #e6f0f8; font: 18px/1.5 system-ui, sans-serif }
main { max-width: 26rem; margin: 25vh auto 0; padding: 0 1rem; text-align: center }
h1 { font-size: 1.5rem; line-height: 1.2 }`;

async function pageIn({ language, direction }: Locale): Promise<string> {
  const catalogue = await loadCatalogue(language);
  return `<!doctype html>
<html lang="${language}" dir="${direction}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${catalogue['wrong-link.title']}</title>
<style>${STYLE}</style>
<main>
<h1>${catalogue['wrong-link.title']}</h1>
<p>${catalogue['wrong-link.advice']}</p>
</main>
</html>
`;
}

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');

/** The same for every address that leads nowhere, and with nothing of the request in it. */
export function sendWrongLink(response: ServerResponse): void {
  response.writeHead(404, {
    ...PRIVATE_HEADERS,
    'Cache-Control': 'no-store',
    'Content-Security-Policy': `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; frame-ancestors 'none'`,
    'Content-Type': 'text/html; charset=utf-8',
  });
  // A browser lists its languages in order of preference.
  const languages = response.req.headers['accept-language']?.split(',') ?? [];
  pageIn(chooseLocale('system', languages)).then(
    (page) => response.end(page),
    () => response.end(),
  );
}
