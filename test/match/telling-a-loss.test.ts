import { expect } from 'vitest';
import { promptOf } from '../../src/renderer/screens/match/prompt';
import { english } from '../support/english';
import { test } from '../support/harness';

test('a loss to the computer is never in doubt on the way to Defeat', async ({ harness }) => {
  const window = harness.window();
  window.press('play-computer');
  await window.shows({ state: 'Setup' });
  window.press('ready');
  await window.skipTo({ state: 'Attacking' });

  const headlines = new Set();
  window.app.subscribe(() => {
    const { screen } = window.app.view();
    if (screen.ending) headlines.add(english(promptOf(screen).headline));
  });
  window.press('resign');
  await window.skipTo({ ending: { counts: true } });
  expect([...headlines].filter((headline) => headline !== 'Match over')).toEqual(['Defeat']);
});
