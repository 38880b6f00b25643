import { readFileSync, readdirSync } from 'node:fs';
import { By, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect } from 'vitest';
import { formatCell } from '../../src/game/cell';
import { parseFleet } from '../../src/game/fleet';
import { RULES } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { eventually } from '../support/eventually';
import { test } from '../support/harness';
import { BROWSERS } from './browsers';
import { Programs } from './programs';

const FLEET = 'A1h C3v J6h E9v G1h';
const SHIP_CELLS = parseFleet(RULES.classic, FLEET).value.flatMap(cellsOf).map(formatCell);
/** Only there to end a hang. */
const WAIT_MS = 60_000;
const POLL_MS = 50;

/** A player with a real pointer and keyboard. */
class Player {
  constructor(private readonly driver: WebDriver) {}

  find(locator: By): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(locator), WAIT_MS, undefined, POLL_MS);
  }

  reaches(state: string) {
    return this.find(By.css(`[data-state="${state}"]`));
  }

  async press(name: string) {
    const button = `//button[normalize-space()="${name}"][not(@aria-disabled="true")]`;
    await (await this.find(By.xpath(button))).click();
  }

  async type(label: string, text: string) {
    const box = By.xpath(`//input[@id=//label[normalize-space()="${label}"]/@for]`);
    await (await this.find(box)).sendKeys(text);
  }

  /** Clicks a cell in enemy waters, and waits for the answer. */
  async fire(cell: string) {
    const target = `[aria-label="Enemy waters"] [aria-label^="${cell},"]`;
    await this.reaches('Attacking');
    await (await this.find(By.css(`${target}:not([aria-disabled])`))).click();
    await this.find(By.css(`${target}:not([aria-label*="unexplored"])`));
  }

  async winsFairly() {
    await this.reaches('Win');
    await this.find(By.xpath('//*[text()[normalize-space()="Fair play"]]'));
  }

  /** What is selected after dragging the pointer from one end of an element to the other. */
  async selectAcross(locator: By): Promise<string> {
    const origin = await this.find(locator);
    const reach = Math.floor((await origin.getRect()).width / 2) - 2;
    const [from, middle, to] = [-reach, 0, reach].map((x) => ({ origin, x }));
    await this.driver.actions().move(from).press().move(middle).move(to).release().perform();
    return this.driver.executeScript('return getSelection().toString()');
  }
}

test.for(Object.keys(BROWSERS))('%s plays a whole game', async (name, { harness, skip, task }) => {
  const driver = await BROWSERS[name](new Programs({ skip, task }));
  const { bot, address } = await harness.hostingBot(['--level', 'easy', '--fleet', FLEET]);
  const flags = ['--no-open', '--bind', '127.0.0.1', '--profile', harness.folder()];
  const app = harness.bot(flags, { verb: '--browser' });
  await eventually(() => expect(app.lines, app.stderr).toHaveLength(1));
  await driver.manage().window().setRect({ width: 1280, height: 860 });
  await driver.get(app.lines[0]);

  const player = new Player(driver);
  await player.press('Join a game');
  await player.type('Address', address);
  await player.press('Join');
  await player.press('Random');
  await player.press('Ready');

  await player.reaches('Attacking');
  expect(await player.selectAcross(By.css('.axis-labels-columns'))).toBe('');
  // The same gesture does select ordinary text.
  expect(await player.selectAcross(By.css('.prompt'))).not.toBe('');

  for (const cell of SHIP_CELLS) await player.fire(cell);
  await player.winsFairly();
  expect(await bot.event('end')).toMatchObject({ result: 'lose', verdict: 'verified' });
});

test.for(Object.keys(BROWSERS))('%s plays as a guest', async (name, { harness, skip, task }) => {
  const driver = await BROWSERS[name](new Programs({ skip, task }));
  const { bot } = await harness.hostingBot(['--web-port', 0, '--level', 'easy', '--fleet', FLEET]);
  await driver.manage().window().setRect({ width: 1280, height: 860 });
  await driver.get((await bot.event('web')).url);

  const player = new Player(driver);
  await player.type('Your name', 'Bo');
  await player.press('Join');
  await player.press('Ready');
  for (const [turn, cell] of SHIP_CELLS.entries()) {
    if (turn === 3) await driver.navigate().refresh();
    await player.fire(cell);
  }
  await player.winsFairly();
  expect(await bot.event('end')).toMatchObject({ result: 'lose', verdict: 'verified' });
});

/** Only a phone enlarges text unasked, so only its browser knows how to be told not to. */
const FOR_PHONES = ['text-size-adjust', '-moz-text-size-adjust', '-webkit-text-size-adjust'];

/** Each is for a feature that the browser lacks altogether, or styles by a rule of its own. */
const MAY_IGNORE = {
  Firefox: ['-webkit-font-smoothing', '-webkit-tap-highlight-color', ...FOR_PHONES],
  WebKit: ['forced-color-adjust', 'scrollbar-color', ...FOR_PHONES],
};

function builtDeclarations(): string[] {
  const files = readdirSync('dist', { recursive: true, encoding: 'utf8' });
  const sheets = files.filter((file) => file.endsWith('.css'));
  const css = sheets.map((file) => readFileSync(`dist/${file}`, 'utf8')).join('');
  return css.replaceAll(/@font-face\{.*?\}/g, '').match(/(?<=[{;])[\w-]+:[^{};]+(?=[;}])/g);
}

test.for(Object.keys(BROWSERS))('%s knows every CSS declaration', async (name, { skip, task }) => {
  const driver = await BROWSERS[name](new Programs({ skip, task }));
  const all = builtDeclarations();
  expect(all).toContain('display:grid');
  expect(all).toContain('-webkit-text-size-adjust:100%');
  const unknown = await driver.executeScript<string[]>(
    'return arguments[0].filter((declaration) => !CSS.supports(declaration))',
    all,
  );
  const known = all.filter((declaration) => !unknown.includes(declaration));
  const ignored = unknown
    .filter((declaration) => !known.includes(`-webkit-${declaration}`))
    .filter((declaration) => !MAY_IGNORE[name].includes(declaration.split(':')[0]));
  expect(ignored).toEqual([]);
});
