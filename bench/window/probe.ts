// Loaded ahead of either app, to time both alike: prints when the first button has been painted.
import { app } from 'electron';

const WHEN_PAINTED = `new Promise(function look(resolve) {
  requestAnimationFrame(() => {
    if (document.querySelector('button')) requestAnimationFrame(() => resolve(Date.now()));
    else look(resolve);
  });
})`;

// The app must not take this file, or the `-r` before it, for one of its own arguments.
process.argv.splice(process.argv.indexOf(__filename) - 1, 2);

app.once('web-contents-created', (_event, page) => {
  page.once('dom-ready', () => {
    // The frame's method, since the page's waits for every font and image to load first.
    void page.mainFrame.executeJavaScript(WHEN_PAINTED).then(console.log);
  });
});
