import { FolderOpen } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { MAX_RECORD_BYTES } from '../../../game/review/record-size';
import { sentence } from '../../../game/sentence';
import { useActions } from '../../store/use-actions';
import { t } from '../../text/language';

/** One byte past the limit is enough for the application to tell that a file is too large. */
async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function OpenRecord(): ReactNode {
  const { send, showError } = useActions();
  const input = useRef<HTMLInputElement>(null);

  async function open(file: File): Promise<void> {
    try {
      send({ type: 'open-record', name: file.name, base64: await base64Of(file) });
    } catch {
      showError(sentence('notice.file-unread', { file: file.name }));
    }
  }

  return (
    <>
      <button type="button" className="compact" onClick={() => input.current?.click()}>
        <FolderOpen /> {t('history.open')}
      </button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void open(file);
          // Or choosing the same file again, once repaired, would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
