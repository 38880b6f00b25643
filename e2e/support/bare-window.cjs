// An Electron app that is one empty window, in which fixed Views are drawn by Electron's Chromium.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Electron 25 loads only CommonJS
const { app, BrowserWindow } = require('electron');

app.whenReady().then(() => new BrowserWindow().loadURL('about:blank'));
