import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeed } from '../../src/game/result';
import { hasDisplay } from '../../src/main/cli/launch/electron-binary';
import { cannot, type CommandResult } from '../../src/main/flags/errors';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Where Chrome installs itself on the systems that keep it off PATH. */
const CHROME_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** This list takes the place of Playwright's own, so it repeats what these tests need of that. */
const DISABLED_FEATURES = [
  // Even headless, each window would load two pages for its address bar, in over a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // These call home.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // These would try a guest's page over HTTPS.
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  // These get in the way of driving a page.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
  'TcpPortRandomizationWin',
];

/** Without these, Chromium calls home at every start, and works on what no test looks at. */
export const QUIET_CHROMIUM = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** A browser context like an upright phone, less the room that its browser's own bars take. */
export const PHONE = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
} as const;

function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name));
}

export function findOnPath(name: string): string | undefined {
  return onPath(name).find((place) => existsSync(place));
}

export function findChromium(): CommandResult<string> {
  const { CHROMIUM_PATH } = process.env;
  const places = CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : [...CHROMIUM_NAMES.flatMap(onPath), ...CHROME_PLACES];
  const found = places.find((place) => existsSync(place));
  if (found !== undefined) return succeed(found);
  return cannot(
    'Chromium was not found. Install it ("apt install chromium"), or set CHROMIUM_PATH.',
  );
}

/** The command as it must be run in order to have a display, a virtual one if need be. */
export function withDisplay(command: readonly string[]): CommandResult<readonly string[]> {
  if (hasDisplay()) return succeed(command);
  const xvfb = findOnPath('xvfb-run');
  if (xvfb !== undefined) return succeed([xvfb, '-a', '-s', '-screen 0 1920x1080x24', ...command]);
  return cannot('There is no display. Install Xvfb ("apt install xvfb xauth").');
}
