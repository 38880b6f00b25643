import { z } from 'zod';
import { LANGUAGES } from '../../../locales/languages';
import { LEVELS } from '../../game/computer/levels';
import { RULES_NAMES } from '../../game/rules';
import { foldTyped } from '../../game/text';
import { SEATS } from '../../game/turn';

/** The player's lasting choices. */
export const preferencesSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(['system', 'dark', 'light']),
  motion: z.enum(['system', 'reduced', 'full']),
  sound: z.boolean(),
  /** Announce a hosted game on the local network, and look for others there. */
  discovery: z.boolean(),
  /** Off hides what others say. */
  chat: z.boolean(),
  /** For the next game that this player hosts, or plays against the computer. */
  rules: z.enum(RULES_NAMES),
  level: z.enum(LEVELS),
  coach: z.boolean(),
  /** The last two who played at this computer, as typed, and which of them had the coach. */
  twoPlayers: z.object({
    names: z.record(z.enum(SEATS), z.string().max(2000)),
    coached: z.enum(SEATS).optional(),
  }),
  /** The address of the server last used, or empty. */
  server: z.string().max(2000),
  /** The first steps whose hints have done their work. */
  learnt: z.array(z.string().max(32)).max(64),
});

export type Preferences = Readonly<z.infer<typeof preferencesSchema>>;

export const DEFAULT_PREFERENCES: Preferences = {
  language: 'system',
  theme: 'system',
  motion: 'system',
  sound: true,
  discovery: true,
  chat: true,
  rules: 'classic',
  level: 'normal',
  coach: false,
  twoPlayers: { names: { host: '', guest: '' } },
  server: '',
  learnt: [],
};

/** Someone who edits the file may write "Dark" for "dark", or "false" for false. */
function coerceStored(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const word = foldTyped(value).toLowerCase().replace(/\.$/, '');
  return z.stringbool().safeParse(word).data ?? word;
}

type Stored = Partial<Record<keyof Preferences, unknown>>;

function parseEach(stored: Stored) {
  return Object.entries(preferencesSchema.shape).flatMap(([key, schema]) => {
    const value = stored[key as keyof Preferences];
    return value === undefined ? [] : [{ key, parsed: schema.safeParse(coerceStored(value)) }];
  });
}

/** A value that only a later release knows, such as a fifth level, reads as the default. */
export function readPreferences(stored: Stored): Preferences {
  const known = parseEach(stored).flatMap(({ key, parsed }) =>
    parsed.success ? [[key, parsed.data] as const] : [],
  );
  return { ...DEFAULT_PREFERENCES, ...Object.fromEntries(known) };
}

/** The names of the preferences that are stored with such a value, or with a misspelt one. */
export const unknownPreferences = (stored: Stored): string[] =>
  parseEach(stored).flatMap(({ key, parsed }) => (parsed.success ? [] : [key]));
