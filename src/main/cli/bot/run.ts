import { inEnglish } from '../../../../locales/english';
import { STRATEGIES } from '../../../game/computer/strategy';
import { MISSES, RELOAD_MS } from '../../../game/race';
import type { Result } from '../../../game/result';
import type { Sentence } from '../../../game/sentence';
import type {
  AnySession,
  Handle,
  MatchRequest,
  MeleeRequest,
  RaceRequest,
} from '../../../machine/app/services';
import type { RaceSession } from '../../../machine/race/mode';
import { advertiseGame } from '../../../machine/app/actors/discovery';
import { isMeleeInstead } from '../../../machine/protocol/melee-handshake';
import { isRaceInstead } from '../../../machine/protocol/race-handshake';
import { openDiscovery } from '../../net/discovery/discovery';
import { homeRouter } from '../../net/router/home-router';
import type { Journals, ListedSeat, Seat } from '../../store/journal/journals';
import { openRace } from '../../sessions/open-race';
import { returnToRace } from '../../sessions/race-guest';
import { createSessionDeps, type SessionDeps } from '../../sessions/deps';
import { openMatch } from '../../sessions/open-match';
import { openMelee } from '../../sessions/open-melee';
import { WebPorts } from '../../sessions/web-ports';
import { beforeStopSignal } from '../../system/stop-signals';
import { botName, checkUsage, listenOptions, type BotOptions } from './options';
import { playMelees } from './play-melee';
import { playRace } from './play-race';
import { jsonReport } from './json-output';
import { textReport } from './text-output';
import { playSeries } from './play-match';
import { couldResume, openBotProfile, serverRoomOf } from './saved-game';
import { CommandFailure, orFail } from '../../flags/errors';
import { ignoreBrokenPipe } from '../output';
import { withPlayer } from '../player/external-player';
import { alsoTelling, type WithPlayer } from './player-program';

interface Bot extends WithPlayer {
  readonly options: BotOptions;
  readonly deps: SessionDeps;
  readonly directory: string | undefined;
}

const UNSAVED = 'Run the bot again to finish saving.';

function warn(error: Sentence): void {
  console.error(inEnglish(error));
}

/** The newest series or race that these flags could have started. */
function unfinished(journals: Journals, options: BotOptions): ListedSeat | undefined {
  const { seats, errors } = journals.list();
  errors.forEach(warn);
  return seats.find(({ seating }) => couldResume(options, seating));
}

function botSettings({ options, deps, player }: Bot) {
  const report = options.json ? jsonReport : textReport;
  return {
    player,
    strategy: player ?? STRATEGIES[options.level],
    seed: String(options.seed ?? deps.env.secret(16)),
    delayMs: options.delay,
    mapsPort: options.mapPort === true,
    report: player ? alsoTelling(player, report) : report,
  };
}

/** A game is open once its web port is too, if it is to have one. */
async function opened<Open extends AnySession>(
  opening: Promise<Result<Handle<Open>>>,
): Promise<Handle<Open>> {
  const handle = orFail(await opening);
  const web = await handle.web?.open();
  if (web?.ok !== false) return handle;
  // A new game is not left behind for the next run to resume.
  if (handle.session.journal.past.length === 0) handle.session.move({ type: 'leave' });
  await handle.close();
  throw new CommandFailure(inEnglish(web));
}

/** Lists a game among the nearby ones for as long as it is played, and then closes it. */
async function whileListed(bot: Bot, handle: Handle, play: () => Promise<void>): Promise<void> {
  const discovery = openDiscovery({ ...bot.options, bind: bot.deps.bind });
  const withdraw = discovery && advertiseGame(discovery, handle);
  await play()
    .finally(withdraw)
    .finally(() => handle.close());
}

async function melee(bot: Bot, request: MeleeRequest): Promise<void> {
  const { options, deps, directory } = bot;
  const { level, games: melees, fleet } = options;
  const handle = await opened(openMelee(deps, request, botName(options)));
  const plan = { ...botSettings(bot), directory, level, melees, fleet };
  await whileListed(bot, handle, () => playMelees(handle, plan));
  if (handle.session.storageError) throw new CommandFailure(UNSAVED);
}

async function raceAt(bot: Bot, handle: Handle<RaceSession>): Promise<void> {
  const { race: players, games: rounds } = bot.options;
  const plan = { players: players ?? 2, rounds, hosts: players !== undefined };
  await whileListed(bot, handle, () => playRace(handle, { ...botSettings(bot), ...plan }));
}

async function race(bot: Bot, request: RaceRequest): Promise<void> {
  await raceAt(bot, await opened(openRace(bot.deps, request, botName(bot.options))));
}

async function match(bot: Bot, saved: Seat<'match'> | undefined): Promise<void> {
  const { options, deps, directory } = bot;
  const { join, rules, level, games: matches, fleet } = options;
  const fresh: MatchRequest =
    join === undefined
      ? { kind: 'host', rules, server: serverRoomOf(options) }
      : { kind: 'join', address: join };
  const request: MatchRequest = saved ? { kind: 'resume', id: saved.id, address: join } : fresh;
  const handle = await opened(openMatch(deps, request, botName(options)));

  const discovery = openDiscovery({ ...options, bind: deps.bind });
  const plan = { ...botSettings(bot), directory, discovery, level, matches, fleet };
  // The series is left as it stands, to be resumed. Only the mapping would outlast the process.
  const unwatch = options.mapPort && beforeStopSignal(async () => handle.internet?.close());
  await playSeries(handle, plan)
    .finally(() => handle.close())
    .finally(unwatch);

  const { storageError, state, linkState } = handle.session;
  if (!state && fresh.kind === 'join' && isRaceInstead(linkState.error)) await race(bot, fresh);
  if (!state && fresh.kind === 'join' && isMeleeInstead(linkState.error)) await melee(bot, fresh);
  if (storageError !== undefined) throw new CommandFailure(UNSAVED);
  // It had already been left once, and this was its second chance to be settled.
  if (saved?.past?.state.context.left.me) deps.journals.remove(saved.id);
}

async function play(bot: Bot): Promise<void> {
  const { options, deps } = bot;
  const saved = unfinished(deps.journals, options);
  if (saved?.mode === 'match') return match(bot, saved);
  if (saved?.mode === 'melee') return melee(bot, { kind: 'resume', id: saved.id });
  if (options.melee !== undefined) {
    return melee(bot, { kind: 'melee', wanted: options.melee, server: serverRoomOf(options) });
  }
  const resumed = saved && (await returnToRace(deps, saved.id));
  if (resumed) return raceAt(bot, resumed);
  if (options.race === undefined) return match(bot, undefined);

  const { misses = MISSES.usual, reload: reloadMs = RELOAD_MS.usual, server } = options;
  const where = server === undefined ? 'here' : 'server';
  const terms = { misses, reloadMs };
  return race(bot, { kind: 'race', terms, where, server, listed: options.public });
}

export async function runBot(options: BotOptions): Promise<void> {
  checkUsage(options);
  ignoreBrokenPipe();
  const profile =
    options.profile === undefined ? undefined : await openBotProfile(options.profile, options);
  const directory = profile?.directory;
  const router = options.mapPort && homeRouter(options.bind);
  const webPorts = options.webPort === undefined ? undefined : new WebPorts([options.webPort]);
  const deps = {
    ...createSessionDeps(directory, warn),
    ...listenOptions(options),
    router,
    webPorts,
  };
  try {
    await withPlayer(options, (player) => play({ options, deps, directory, player }));
  } finally {
    await profile?.release();
  }
}
