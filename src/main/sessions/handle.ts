import type { AnySession, Handle } from '../../machine/app/services';
import type { Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';

/** Takes a handle that closes only its sockets, and has it close its session and journal too. */
export function withJournal<Open extends AnySession>(
  { journals }: SessionDeps,
  { id, journal }: Seat,
  handle: Handle<Open>,
): Handle<Open> {
  const { session } = handle;
  const close = async (): Promise<void> => {
    await session.flush();
    const { isFinished } = session.live;
    session.close();
    await handle.close();
    journal.close();
    if (isFinished) journals.remove(id);
  };
  let closing: Promise<void> | undefined;
  return { ...handle, id, close: () => (closing ??= close()) };
}
