import { expect, it, vi } from 'vitest';
import type { View } from '../../machine/api/view';
import { createViewStore } from './view-store';

const home: View = { name: '', closing: false, screen: { kind: 'home', saved: [] } };

function setUp() {
  const application = { show: (view: View) => void view, stop: () => {}, send: vi.fn() };
  const store = createViewStore((onStopped) => ({
    send: application.send,
    subscribe(listener) {
      Object.assign(application, { show: listener, stop: onStopped });
      return () => {};
    },
  }));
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
