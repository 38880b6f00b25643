import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../../machine/api/bridge';
import type { MainChannels, PageChannels } from './ipc-channels';

function send<Name extends keyof PageChannels>(name: Name, ...args: PageChannels[Name]): void {
  ipcRenderer.send(name, ...args);
}

function listen<Name extends keyof MainChannels>(
  name: Name,
  listener: (...args: MainChannels[Name]) => void,
): () => void {
  // The event stays behind: it would hand the page all of ipcRenderer.
  const receive = (_event: unknown, ...args: unknown[]): void => {
    listener(...(args as MainChannels[Name]));
  };
  ipcRenderer.on(name, receive);
  return () => {
    ipcRenderer.removeListener(name, receive);
  };
}

const bridge: DesktopBridge = {
  subscribe(listener) {
    const unsubscribe = listen('view', listener);
    send('watch');
    return unsubscribe;
  },
  send(intent) {
    send('intent', intent);
  },
  raise() {
    send('raise');
  },
  flash(on) {
    send('flash', on);
  },
  onSettingsRequest: (listener) => listen('open-settings', listener),
};

contextBridge.exposeInMainWorld('battleship', bridge);
