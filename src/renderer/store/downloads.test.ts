import { expect, test } from 'vitest';
import type { View } from '../../machine/api/view';
import { withDownloads } from './downloads';

/** A number is a View with that download, and `none` a View without one. */
type Event = 'ask' | 'none' | number;

test.each<[string, Event[], number[]]>([
  ['once, however often its View is sent', ['ask', 1, 1], [1]],
  ['never by a page that did not ask, as after a reload', [1, 1], []],
  ['not mistaking one that was there for the one asked for', [1, 'ask', 1, 2], [2]],
  ['for each of two quick requests', ['ask', 'ask', 1, 2], [1, 2]],
  ['when a restarted application counts anew', ['ask', 1, 'none', 'ask', 1], [1, 1]],
])('a download is saved %s', (_, events, expected) => {
  const saved: number[] = [];
  let show: (view: View) => void = () => {};
  const subscribe = (listener: typeof show) => {
    show = listener;
    return () => {};
  };
  const bridge = withDownloads({ subscribe, send() {} }, ({ id }) => saved.push(id));
  bridge.subscribe(() => {});

  for (const event of events) {
    const download = typeof event === 'number' ? { id: event, name: 'a', text: '' } : undefined;
    if (event === 'ask') bridge.send({ type: 'export-record', id: 'a' });
    else show({ name: '', closing: false, screen: { kind: 'hosting' }, download });
  }
  expect(saved).toEqual(expected);
});
