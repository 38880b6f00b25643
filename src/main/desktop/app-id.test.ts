import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APP_ID } from './app-id';

test("the app gives Windows the same id as its installer's shortcuts have", () => {
  const config = readFileSync('packaging/electron-builder.yml', 'utf8');
  expect(/^appId: (\S+)/m.exec(config)[1]).toBe(APP_ID);
});
