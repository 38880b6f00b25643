import type { ReactNode } from 'react';
import { inEnglish } from '../../../locales/english';
import type { LobbyView } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { ErrorBanner } from '../ui/alert';
import { Form } from '../ui/form';
import { GameList, type Joinable } from './game-list';
import { ServerField, useServerDraft } from './server-field';
import { ServerPanel } from './server-panel';

function progressOf(lobby: LobbyView | undefined): string {
  if (!lobby) return 'See who is waiting for an opponent there.';
  if (lobby.status === 'loading') return 'Asking the server…';
  if (lobby.status === 'failed') return '';
  return lobby.games.length === 0
    ? 'No game is listed yet. A private room is joined by its address.'
    : `${String(lobby.games.length)} waiting for an opponent.`;
}

/** The games that a server lists. No server is contacted until the player asks. */
export function Lobby({ lobby, ...joinable }: Joinable & { lobby?: LobbyView }): ReactNode {
  const { send } = useActions();
  const [server, setServer] = useServerDraft(lobby?.server);
  return (
    <ServerPanel title="Server lobby" inUse={lobby !== undefined}>
      <Form
        onSubmit={() => {
          if (!joinable.connecting) send({ type: 'browse', server });
        }}
      >
        <ServerField value={server} onChange={setServer}>
          <button aria-disabled={joinable.connecting}>Browse</button>
        </ServerField>
        {lobby?.error && <ErrorBanner text={inEnglish(lobby.error)} />}
      </Form>
      <p className="small muted" aria-live="polite">
        {progressOf(lobby)}
      </p>
      {lobby && <GameList games={lobby.games} {...joinable} />}
    </ServerPanel>
  );
}
