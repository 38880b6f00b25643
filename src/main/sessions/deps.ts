import { succeed, type Result } from '../../game/result';
import type { Sentence } from '../../game/sentence';
import type { GameRecord } from '../../machine/history/record';
import type { PastGames } from '../../machine/match/expert-memory';
import type { OpenRouter } from '../../machine/port-mapping/router';
import type { Environment } from '../../machine/runtime/environment';
import type { Identity } from '../net/tls/certificate';
import type { Resolver } from '../net/tls/resolve-and-connect';
import type { OpenDiscovery } from '../net/discovery/discovery';
import { DEFAULT_TIMING, type Timing } from '../net/timing';
import { NO_JOURNALS, openJournals, type Journals } from '../store/journal/journals';
import { saveRecord } from '../store/record/records';
import { nodeEnvironment } from '../system/environment';
import { SharedPorts } from './shared-ports';
import type { WebPorts } from './web-ports';

/** What every session of one profile runs on. */
export interface SessionDeps {
  readonly env: Environment;
  readonly timing: Timing;
  readonly journals: Journals;
  readonly sharedPorts: SharedPorts;
  readonly saveRecord?: (record: GameRecord) => Result<void>;
  /** Without them, the expert meets the player for the first time in every match. */
  readonly pastGames?: PastGames;
  identity(): Promise<Result<Identity>>;
  /** The identity is stored, and so is the same at every call. */
  readonly keepsIdentity?: boolean;
  readonly bind?: string;
  /** The port that the player asked for. Without one, the default or any free port will do. */
  readonly port?: number;
  readonly resolver?: Resolver;
  readonly discovery?: OpenDiscovery;
  /** Without one, no port is opened to the internet, whatever a saved game had. */
  readonly router?: OpenRouter;
  /** Without them, no guest is let in from a browser, whatever a saved game had. */
  readonly webPorts?: WebPorts;
}

/** Stores everything in `directory`; without one, stores nothing. */
export function createSessionDeps(
  directory: string | undefined,
  warn: (error: Sentence) => void,
  {
    env = nodeEnvironment,
    timing = DEFAULT_TIMING,
  }: Partial<Pick<SessionDeps, 'env' | 'timing'>> = {},
): SessionDeps {
  const sharedPorts = new SharedPorts();
  if (directory === undefined) {
    const identity = async (): Promise<Result<Identity>> =>
      succeed(await (await import('../net/tls/certificate')).createIdentity());
    return { env, timing, sharedPorts, journals: NO_JOURNALS, identity };
  }
  return {
    env,
    timing,
    sharedPorts,
    journals: openJournals(directory),
    keepsIdentity: true,
    saveRecord: (record) => saveRecord(directory, record),
    identity: async () => (await import('../store/identity')).loadIdentity(directory, warn),
  };
}
