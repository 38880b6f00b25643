/**
 * The installer's `appId`, which it puts on its shortcuts. Windows shows an app's notifications, and
 * joins its window to its pinned icon, only if the running app gives the same one.
 */
export const APP_ID = 'app.battleship.game';
