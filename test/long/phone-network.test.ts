import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium, PHONE, QUIET_CHROMIUM } from '../../e2e/support/runtimes';
import { parseCell } from '../../src/game/cell';
import { openLan, skipIf, whyNoLan, type Computer } from '../support/lan';
import { temporaryFolder } from '../support/temporary-folder';

const browser = findChromium();
skipIf(browser.ok ? whyNoLan() : browser.message, 'a phone on a real network');

/** Playwright speaks to a browser through pipes, which reach into another namespace. */
async function phoneAt({ wrapper }: Computer) {
  const executablePath = join(temporaryFolder(), 'chromium');
  const script = `#!/bin/sh\nexec ${wrapper.join(' ')} '${browser.value}' "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o700 });
  const args = [...QUIET_CHROMIUM, '--no-proxy-server'];
  const running = await chromium.launch({ executablePath, args });
  onTestFinished(() => running.close());
  return running.newPage(PHONE);
}

test('a phone on the host’s network plays on after losing it', { timeout: 180_000 }, async () => {
  const [laptop, pocket] = await openLan();
  const [host, page] = await Promise.all([laptop.window('--name', 'Ada'), phoneAt(pocket)]);
  const tap = (name: string) => page.getByRole('button', { name, exact: true }).tap();
  const reaches = (state: string) => page.locator(`[data-state=${state}]`).waitFor();

  async function exchangeShots(cell: string) {
    await host.shows({ state: 'Attacking' });
    host.press('fire', { cell: parseCell(cell).value });
    await reaches('Attacking');
    await page.getByRole('grid', { name: 'Enemy waters' }).getByLabel(`${cell},`).tap();
    await tap('Fire');
  }

  host.press('host');
  await host.shows({ invitation: { web: { status: 'closed' } } });
  host.press('invite-phone');
  await host.shows({ invitation: { web: { status: 'open' } } });
  const [{ address }] = host.screen().invitation.web.links;
  expect(new URL(address).hostname).toBe(laptop.address);

  await page.goto(address);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await tap('Join');
  await tap('Ready');
  host.press('ready');
  await exchangeShots('A1');
  await host.shows({ state: 'Attacking' });

  // It comes back with another address, as it may from a router.
  pocket.ip(`address delete ${pocket.address}/24 dev eth0`);
  await host.shows({ link: { status: 'reconnecting' } });
  pocket.ip('address add 192.0.2.3/24 dev eth0');
  await exchangeShots('A2');

  await host.shows({ state: 'Attacking' });
  host.press('resign');
  await reaches('Win');
  await page.getByText('Fair play').first().waitFor({ state: 'attached' });
  await host.shows({ ending: { verdict: 'verified' } });
});
