import type { Bridge } from '../../machine/api/bridge';
import type { Download } from '../../machine/api/history-view';

/** The browser reads the Blob some time after the click, and never says when. */
const BLOB_LIFE_MS = 60_000;

export function saveFile({ name, text }: Download): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, BLOB_LIFE_MS);
}

/**
 * Saves each download once, and only in the page that asked for it. A reloaded page and a second
 * tab are sent the same View, but have asked for nothing.
 */
export function withDownloads(bridge: Bridge, save: (download: Download) => void): Bridge {
  let awaited = 0;
  let seen: number | undefined;
  return {
    send(intent) {
      if (intent.type === 'export-record') awaited++;
      bridge.send(intent);
    },
    subscribe: (listener) =>
      bridge.subscribe((view) => {
        const { download } = view;
        if (download && download.id !== seen && awaited > 0) {
          awaited--;
          save(download);
        }
        seen = download?.id;
        listener(view);
      }),
  };
}
