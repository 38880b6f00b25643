import { expect, test, type Page } from '@playwright/test';
import axeCore from 'axe-core';

declare const axe: typeof axeCore;

export const SMALLEST_WINDOW = { width: 900, height: 600 };
/** The default window and the smallest one, at 200%. */
export const ZOOMED = [
  { width: 640, height: 380 },
  { width: 450, height: 300 },
];

/** The two themes differ in colour alone, so the second is checked for contrast alone. */
const RULES = {
  // The one rule for WCAG 2.2 AA, which axe leaves off by default.
  light: { rules: { 'target-size': { enabled: true } } },
  dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
};

/** Runs in the page. */
async function violations(rules: axeCore.RunOptions): Promise<string[]> {
  // Half-faded text would be judged on a contrast that it has only for a moment.
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
  const found = await axe.run({ ...rules, resultTypes: ['violations'] });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
}

/**
 * Runs in the page. Each control whose name another one has or shows. A list repeats its buttons
 * in every row, so there the description, which says what the row is, counts as part of the name.
 */
function sharedNames(): string[] {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const describe = (control: Element) =>
    (control.closest('li, tr') && control.getAttribute('aria-describedby')?.split(' '))
      ?.map((id) => ` ${document.getElementById(id)?.textContent}`)
      .join('') ?? '';

  axe.setup();
  const controls = Array.from(scope.querySelectorAll('button, input, select, summary, a[href]'))
    .filter((control) => control.checkVisibility({ checkVisibilityCSS: true }))
    .map((control) => ({
      name: axe.commons.text.accessibleText(control) + describe(control),
      shown: control.textContent.trim() + describe(control),
    }));
  axe.teardown();
  return controls
    .filter((one) =>
      controls.some((two) => one !== two && [two.name, two.shown].includes(one.name)),
    )
    .map(({ name }) => name);
}

/** Whatever scrolls sideways, and each control that is cut off, covered or too small to aim at. */
function reflowFaults(): string[] {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const faults: string[] = [];
  const blame = (what: string, part: Element) =>
    faults.push(`${what}: ${part.outerHTML.slice(0, 120)}`);

  for (const part of [document.documentElement, scope, ...scope.querySelectorAll('*')]) {
    const scrolls =
      part === document.documentElement || getComputedStyle(part).overflowX === 'auto';
    if (scrolls && part.scrollWidth > part.clientWidth) blame('scrolls sideways', part);
  }
  for (const part of scope.querySelectorAll('button, input, select, summary, [data-cell="99"]')) {
    if (!part.checkVisibility()) continue;
    // A control that shows only when it has the focus is judged as it shows.
    if (part instanceof HTMLElement && getComputedStyle(part).opacity === '0') part.focus();
    part.scrollIntoView({ block: 'center' });
    const { left, right, top, width, height } = part.getBoundingClientRect();
    if (left < 0 || right > innerWidth) blame('cut off', part);
    if (!part.contains(document.elementFromPoint(left + width / 2, top + height / 2))) {
      blame('covered', part);
    }
    if (part.matches('[data-cell]') && width < 24) blame('too small', part);
  }
  return faults;
}

/** Checks what is on screen with axe in both themes, and for controls that share a name. */
export async function checkWithAxe(page: Page, screen: string): Promise<void> {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const red = async () => Number(/\d+/.exec(await paper())?.[0]);

  // Loading axe takes as long as running it, so a page gets it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(async () => ((await red()) > 128 ? 'light' : 'dark')).toBe(colorScheme);
    const found = await page.evaluate(violations, RULES[colorScheme]);
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await page.evaluate(sharedNames), `${screen}, shared names`).toEqual([]);
}

/** Does that in the smallest window, and then checks the screen at 200% zoom. */
export function checkAccessibility(page: Page, screen: string): Promise<void> {
  return test.step(screen, async () => {
    await page.setViewportSize(SMALLEST_WINDOW);
    await checkWithAxe(page, screen);
    for (const size of ZOOMED) {
      await page.setViewportSize(size);
      expect.soft(await page.evaluate(reflowFaults), `${screen} at ${size.width}`).toEqual([]);
    }
    await page.setViewportSize(SMALLEST_WINDOW);
  });
}
