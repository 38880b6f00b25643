import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES, readPreferences } from './preferences';

test.each([
  [{ theme: ' Dark ' }, { theme: 'dark' }],
  [{ rules: 'ｓａｌｖｏ.' }, { rules: 'salvo' }],
  [
    { discovery: 'false', sound: 'Off' },
    { discovery: false, sound: false },
  ],
  [{ theme: 'sepia', level: 5, sound: false }, { sound: false }],
])('%j reads as %j', (stored, meant) => {
  expect(readPreferences(stored)).toEqual({ ...DEFAULT_PREFERENCES, ...meant });
});
