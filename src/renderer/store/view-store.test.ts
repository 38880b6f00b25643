import { expect, it, vi } from 'vitest';
import type { View } from '../../machine/api/view';
import { createViewStore } from './view-store';

const home: View = { name: '', closing: false, screen: { kind: 'home', saved: [] } };

function setUp() {
  const application = {
    show: (view: View) => void view,
    stop: () => {},
    send: vi.fn(),
    paint: () => {},
  };
  const store = createViewStore(
    (onStopped) => ({
      send: application.send,
      subscribe(listener) {
        Object.assign(application, { show: listener, stop: onStopped });
        return () => {};
      },
    }),
    (draw) => (application.paint = draw),
  );
  return { application, store };
}

it('follows the application as it starts, stops and comes back', () => {
  const { application, store } = setUp();
  expect(store.current()).toBe('starting');
  application.show(home);
  application.stop();
  expect(store.current()).toBe('stopped');
  application.show(home);
  expect(store.current()).toBe(home);
});

it('keeps a refusal through new Views, until the player acts', () => {
  const { application, store } = setUp();
  application.show(home);
  store.showError('No.');
  application.show({ ...home, name: 'Ada' });
  expect(store.current()).toMatchObject({ name: 'Ada', notice: { text: 'No.' } });

  store.send({ type: 'host' });
  expect(store.current()).not.toHaveProperty('notice');
  expect(application.send).toHaveBeenCalledWith({ type: 'host' });
});

it('drops a refusal when the screen changes', () => {
  const { application, store } = setUp();
  application.show(home);
  store.showError('No.');
  application.show({ ...home, screen: { kind: 'hosting' } });
  expect(store.current()).not.toHaveProperty('notice');
});

it('gives a repeated refusal a new id, so that it is announced again', () => {
  const { application, store } = setUp();
  application.show(home);
  store.showError('No.');
  const first = store.current();
  store.showError('No.');
  expect(store.current()).not.toEqual(first);
});

const inMatch = (state: string, number = 1, status = 'connected') =>
  ({ ...home, screen: { kind: 'match', number, state, link: { status } } }) as View;

function drawnOf(...views: (View | 'stopped')[]) {
  const { application, store } = setUp();
  const drawn: unknown[] = [];
  store.subscribe(() => drawn.push(store.current()));
  for (const view of views) {
    if (view === 'stopped') application.stop();
    else application.show(view);
  }
  application.paint();
  return drawn;
}

it('draws only the last of the Views that a game sends in one frame, and keeps what is unchanged', () => {
  const drawn = drawnOf(inMatch('Attacking'), inMatch('AttackWait'), inMatch('Waiting'));
  expect(drawn).toEqual([inMatch('Attacking'), inMatch('Waiting')]);
  expect(drawn[1].screen.link).toBe(drawn[0].screen.link);
});

it('gives a shot one more frame for its answer, and draws a later answer in its own frame', () => {
  const { application, store } = setUp();
  application.show(inMatch('Attacking'));
  application.show(inMatch('AttackWait'));
  application.paint();
  expect(store.current()).toEqual(inMatch('Attacking'));
  application.paint();
  application.show(inMatch('Waiting'));
  expect(store.current()).toEqual(inMatch('AttackWait'));
  application.paint();
  expect(store.current()).toEqual(inMatch('Waiting'));
});

it('draws at once the answer to a shot that has not been drawn', () => {
  const { application, store } = setUp();
  for (const state of ['Attacking', 'AttackWait', 'Waiting']) application.show(inMatch(state));
  expect(store.current()).toEqual(inMatch('Waiting'));
});

it.each([
  ['the next match', inMatch('Setup', 2)],
  ['a dropped link', inMatch('Win', 1, 'reconnecting')],
  ['another screen', home],
  ['the application stopping', 'stopped'],
] as const)('draws the View that was waiting before %s, and never after', (_, next) => {
  const views = [inMatch('AttackWait'), inMatch('Win'), next];
  expect(drawnOf(...views)).toEqual(views);
});
