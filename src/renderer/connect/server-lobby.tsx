import type { ReactNode } from 'react';
import type { LobbyView } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { toText, t } from '../text/language';
import { ErrorBanner } from '../ui/alert';
import { Form } from '../ui/form';
import { GameList, type Joinable } from './game-list';
import { ServerField, useServerDraft } from './server-field';
import { ServerPanel } from './server-panel';

function progressOf(lobby: LobbyView | undefined): string {
  if (!lobby) return t('lobby.purpose');
  if (lobby.status === 'loading') return t('lobby.asking');
  if (lobby.status === 'failed') return '';
  return lobby.games.length === 0
    ? t('lobby.empty')
    : t('lobby.found', { count: lobby.games.length });
}

/** The games that a server lists. No server is contacted until the player asks. */
export function Lobby({ lobby, ...joinable }: Joinable & { lobby?: LobbyView }): ReactNode {
  const { send } = useActions();
  const [server, setServer] = useServerDraft(lobby?.server);
  return (
    <ServerPanel title={t('lobby.title')} inUse={lobby !== undefined}>
      <Form
        onSubmit={() => {
          if (!joinable.connecting) send({ type: 'browse', server });
        }}
      >
        <ServerField value={server} onChange={setServer}>
          <button aria-disabled={joinable.connecting}>{t('lobby.browse')}</button>
        </ServerField>
        {lobby?.error && <ErrorBanner text={toText(lobby.error)} />}
      </Form>
      <p className="small muted" aria-live="polite">
        {progressOf(lobby)}
      </p>
      {lobby && <GameList games={lobby.games} {...joinable} />}
    </ServerPanel>
  );
}
