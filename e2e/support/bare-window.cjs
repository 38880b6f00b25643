// An Electron app that is one empty window, in which fixed Views are drawn by Electron's Chromium.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Electron 25 loads only CommonJS
const { app, BrowserWindow } = require('electron');

// Electron warns of a page that has no content policy, and a test fails on any such message.
const EMPTY_PAGE = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'">`;

app.whenReady().then(() => new BrowserWindow().loadURL(`data:text/html,${EMPTY_PAGE}`));
