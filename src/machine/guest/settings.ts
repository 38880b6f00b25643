import { z } from 'zod';
import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { MAX_NAME_LENGTH, cleanText } from '../../game/text';
import { readPreferences } from '../api/preferences';
import type { AppServices } from '../app/services';
import { hexSchema } from '../protocol/field-schemas';
import { SECRET_BYTES } from '../protocol/frame';
import type { Environment } from '../runtime/environment';
import { readJson, type KeyValueStorage } from './storage';

const KEY = 'battleship.settings';
const VERSION = 1;

const fleets = z.array(z.string()).readonly().catch([]);
const showing = z.object({
  fleet: z.string(),
  name: z.string(),
  fingerprint: z.string().optional(),
});

/** A field that is not valid reads as its default, and the rest are used. */
const settingsSchema = z.object({
  version: z.literal(VERSION),
  name: z.string().catch(''),
  preferences: z.looseObject({}).catch({}).transform(readPreferences),
  savedFleets: fleets,
  lastFleets: fleets,
  showings: z.array(showing).readonly().catch([]),
  profileSecret: hexSchema(SECRET_BYTES).optional().catch(undefined),
});

type Settings = z.infer<typeof settingsSchema>;

export type GuestSettings = Pick<
  AppServices,
  'name' | 'rename' | 'preferences' | 'updatePreferences' | 'fleetStore' | 'saveFleetStore'
> & {
  /** By which a referee knows this player again. */
  profileSecret(): Hex;
};

/** What a browser remembers of its player. A change holds for this page even if it is refused. */
export function openGuestSettings(storage: KeyValueStorage, env: Environment): GuestSettings {
  const stored = (): Settings | undefined => readJson(storage, KEY, settingsSchema);
  let settings = stored() ?? settingsSchema.parse({ version: VERSION });

  function update(change: Partial<Settings>): Result<void> {
    // Another tab may have changed the rest.
    storage.set(KEY, JSON.stringify({ ...(stored() ?? settings), ...change }));
    settings = { ...settings, ...change };
    return succeed(undefined);
  }

  return {
    name: () => settings.name,
    rename: (typed) => update({ name: cleanText(typed, MAX_NAME_LENGTH) }),
    preferences: () => settings.preferences,
    updatePreferences: (change) => update({ preferences: { ...settings.preferences, ...change } }),
    fleetStore() {
      const { savedFleets, lastFleets, showings } = settings;
      return { savedFleets, lastFleets, showings };
    },
    saveFleetStore: update,
    profileSecret() {
      const profileSecret = settings.profileSecret ?? env.secret(SECRET_BYTES);
      update({ profileSecret });
      return profileSecret;
    },
  };
}
