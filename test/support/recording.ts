import { readFileSync } from 'node:fs';
import { CODEC } from './peer-wire';

/** The frames in a fixture, each with its sender, its bytes and what they decode to. */
export function recordedFrames(fixture: string) {
  return readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const [from, base64] = line.split(' ');
      const bytes = Buffer.from(base64, 'base64');
      return { from, bytes, ...CODEC[from].decode(bytes) };
    });
}
