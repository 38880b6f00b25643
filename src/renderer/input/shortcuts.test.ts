import { expect, test } from 'vitest';
import { shortcutOf } from './shortcuts';

test.each([
  ['US', 'Ctrl', 'Comma', ',', 'settings'],
  ['US', '', 'Comma', ',', undefined],
  ['US', 'Ctrl', 'KeyR', 'r', undefined],
  ['US', '', 'Slash', '/', undefined],
  ['Russian', 'Ctrl', 'Comma', 'б', 'settings'],
  ['Russian', '', 'KeyR', 'к', 'turn'],
  ['Russian', 'Shift', 'Digit7', '?', 'keys'],
  ['Arabic', 'Shift', 'Slash', '؟', 'keys'],
  ['AZERTY', 'Meta', 'KeyM', ',', 'settings'],
  ['AZERTY', 'Shift', 'KeyM', '?', 'keys'],
  ['Dvorak', '', 'KeyO', 'r', 'turn'],
  ['Dvorak', '', 'KeyR', 'p', 'turn'],
  ['Dvorak', 'Ctrl', 'KeyW', ',', 'settings'],
  ['Dvorak', 'Ctrl', 'Comma', 'w', undefined],
  ['Dvorak', 'Shift', 'Slash', 'Z', undefined],
  ['Brazilian', 'Ctrl Alt', 'KeyW', '?', 'keys'],
])('on a %s keyboard, %s %s types %s and means %s', (_, held, code, key, shortcut) => {
  const [shiftKey, ctrlKey, altKey, metaKey] = ['Shift', 'Ctrl', 'Alt', 'Meta'].map((modifier) =>
    held.includes(modifier),
  );
  expect(shortcutOf({ key, code, shiftKey, ctrlKey, altKey, metaKey })).toBe(shortcut);
});
