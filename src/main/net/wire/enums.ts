import type {
  WireBounceReason,
  WireLobbyStage,
  WireOrientation,
  WirePart,
  WirePresence,
  WireRefusalReason,
  WireRelayReason,
  WireShotResult,
} from '../generated/wire-types';

/** Our code for every value of an enum, so that one added to proto/ is a type error here. */
type Codes<Name extends string> = Record<Name, string | undefined>;

interface EnumCodec<Table> {
  /** Gives nothing for a value that a later release added, which arrives as a bare number. */
  read(value: unknown): Table[keyof Table] | undefined;
  write(code: NonNullable<Table[keyof Table]>): keyof Table;
}

/** Translates between an enum in proto/ and this program's codes. */
function enumCodec<Table extends Codes<string>>(table: Table): EnumCodec<Table> {
  const names: (keyof Table)[] = Object.keys(table);
  const codes = new Map<unknown, Table[keyof Table]>(names.map((name) => [name, table[name]]));
  return {
    read: (value) => codes.get(value),
    write(code) {
      const name = names.find((candidate) => table[candidate] === code);
      if (name === undefined) throw new Error(`proto/ has no value for ${code}`);
      return name;
    },
  };
}

export const ORIENTATION = enumCodec({
  ORIENTATION_UNSPECIFIED: undefined,
  ORIENTATION_HORIZONTAL: 'h',
  ORIENTATION_VERTICAL: 'v',
} as const satisfies Codes<WireOrientation>);

export const SHOT_RESULT = enumCodec({
  SHOT_RESULT_UNSPECIFIED: undefined,
  SHOT_RESULT_MISS: 'miss',
  SHOT_RESULT_HIT: 'hit',
  SHOT_RESULT_SUNK: 'sunk',
} as const satisfies Codes<WireShotResult>);

export const PRESENCE = enumCodec({
  PRESENCE_UNSPECIFIED: undefined,
  PRESENCE_HERE: 'here',
  PRESENCE_AWAY: 'away',
  PRESENCE_LEFT: 'left',
} as const satisfies Codes<WirePresence>);

export const PART = enumCodec({
  PART_UNSPECIFIED: undefined,
  PART_WAITING: 'waiting',
  PART_RACING: 'racing',
  PART_OUT: 'out',
  PART_WON: 'won',
  PART_LOST: 'lost',
} as const satisfies Codes<WirePart>);

export const LOBBY_STAGE = enumCodec({
  LOBBY_STAGE_UNSPECIFIED: undefined,
  LOBBY_STAGE_NOT_READY: 'not-ready',
  LOBBY_STAGE_READY: 'ready',
  LOBBY_STAGE_PLAYING: 'playing',
} as const satisfies Codes<WireLobbyStage>);

export const BOUNCE_REASON = enumCodec({
  BOUNCE_REASON_UNSPECIFIED: 'other',
  BOUNCE_REASON_TOO_FAST: 'too-fast',
  BOUNCE_REASON_UNREACHABLE: 'unreachable',
} as const satisfies Codes<WireBounceReason>);

export const REFUSAL_REASON = enumCodec({
  REFUSAL_REASON_UNSPECIFIED: 'other',
  REFUSAL_REASON_VERSION: 'version',
  REFUSAL_REASON_FULL: 'full',
  REFUSAL_REASON_UNKNOWN_SERIES: 'unknown-series',
  REFUSAL_REASON_RULES: 'rules',
  REFUSAL_REASON_SENT_AWAY: 'sent-away',
  REFUSAL_REASON_MALFORMED: 'malformed',
  REFUSAL_REASON_TOO_LARGE: 'too-large',
  REFUSAL_REASON_TOO_FAST: 'too-fast',
  REFUSAL_REASON_LONG_NAME: 'long-name',
  REFUSAL_REASON_NO_GREETING: 'no-greeting',
  REFUSAL_REASON_BACKLOG: 'backlog',
  REFUSAL_REASON_OUT_OF_STEP: 'out-of-step',
  REFUSAL_REASON_STORAGE: 'storage',
  REFUSAL_REASON_SERVER_ONLY: 'server-only',
} as const satisfies Codes<WireRefusalReason>);

export const RELAY_REASON = enumCodec({
  RELAY_REASON_UNSPECIFIED: 'other',
  RELAY_REASON_VERSION: 'version',
  RELAY_REASON_SERVER_FULL: 'server-full',
  RELAY_REASON_GAME_FULL: 'game-full',
  RELAY_REASON_NO_SUCH_ROOM: 'no-such-room',
  RELAY_REASON_OFFENSIVE_NAME: 'offensive-name',
  RELAY_REASON_BAD_TICKET: 'bad-ticket',
  RELAY_REASON_REPLACED: 'replaced',
  RELAY_REASON_HOST_SILENT: 'host-silent',
  RELAY_REASON_TOO_MANY_CONNECTIONS: 'too-many-connections',
  RELAY_REASON_TOO_MANY_GUESSES: 'too-many-guesses',
  RELAY_REASON_TOO_LARGE: 'too-large',
  RELAY_REASON_TOO_FAST: 'too-fast',
  RELAY_REASON_MALFORMED: 'malformed',
  RELAY_REASON_IDLE: 'idle',
  RELAY_REASON_STOPPING: 'stopping',
} as const satisfies Codes<WireRelayReason>);
