import { contextBridge, ipcRenderer } from 'electron';

contextBridge.exposeInMainWorld('next', (count: number) => ipcRenderer.invoke('next', count));
