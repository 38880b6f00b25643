import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { fail, succeed, type Result } from '../../game/result';
import { sentence, type Sentence } from '../../game/sentence';
import type { FleetStore } from '../../machine/match/saved-fleets';
import type { Preferences } from '../../machine/api/preferences';
import { describeFsError, errorCode } from '../system/errors';
import { quarantine } from './files/quarantine';
import { writeAtomic } from './files/atomic-write';
import { decodeText } from './files/decode-text';

export interface WindowSize {
  width: number;
  height: number;
  maximized: boolean;
}

/** A preference may hold any value, since a later release may offer more choices. */
interface Settings extends Partial<FleetStore>, Partial<Record<keyof Preferences, unknown>> {
  name: string;
  recentAddresses: string[];
  window?: WindowSize;
}

export interface SettingsStore {
  get(): Settings;
  /** The change holds for this run even if the disk refuses it. */
  update(change: Partial<Settings>): Result<void>;
  /** Why the stored settings were not used, for the player to read. */
  readonly error?: Sentence;
}

const HEADER = { format: 'battleship-settings', version: 1 } as const;

const headerSchema = z.object({ format: z.literal(HEADER.format), version: z.int().positive() });

/** Loose, so that fields which a later release adds survive a visit from this one. */
const settingsSchema = z.looseObject({
  name: z.string().default(''),
  recentAddresses: z.array(z.string()).default([]),
  window: z
    .looseObject({ width: z.int().positive(), height: z.int().positive(), maximized: z.boolean() })
    .optional(),
  savedFleets: z.array(z.string()).optional(),
  showings: z
    .array(
      z.looseObject({ fleet: z.string(), name: z.string(), fingerprint: z.string().optional() }),
    )
    .optional(),
});

interface Loaded {
  readonly settings: Settings;
  /** False while a file that was not understood is still in the way. */
  readonly writable: boolean;
  readonly error?: Sentence;
}

function damageIn(error: unknown): Sentence {
  if (!(error instanceof z.ZodError)) return sentence('settings-file.not-json');
  const field = error.issues[0]?.path.join('.');
  return field
    ? sentence('settings-file.bad-field', { field })
    : sentence('settings-file.not-object');
}

function parse(text: string): { settings: Settings } | { damage: Sentence } | 'newer' {
  try {
    const json: unknown = JSON.parse(text);
    if (headerSchema.parse(json).version > HEADER.version) return 'newer';
    return { settings: settingsSchema.parse(json) };
  } catch (error) {
    return { damage: damageIn(error) };
  }
}

function load(file: string): Loaded {
  const defaults = settingsSchema.parse({});
  try {
    const parsed = parse(decodeText(readFileSync(file)));
    if (parsed !== 'newer' && 'settings' in parsed) return { ...parsed, writable: true };
    const error =
      parsed === 'newer'
        ? sentence('settings-file.newer', { file: quarantine(file, 'newer') })
        : sentence('settings-file.damaged', {
            file: quarantine(file, 'damaged'),
            cause: parsed.damage,
          });
    return { settings: defaults, writable: true, error };
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return { settings: defaults, writable: true };
    const why = sentence('settings-file.unusable', { file, cause: describeFsError(error) });
    return { settings: defaults, writable: false, error: why };
  }
}

export function openSettings(directory: string): SettingsStore {
  const file = join(directory, 'settings.json');
  const loaded = load(file);
  let { settings } = loaded;
  const unsaved = (cause: Sentence): Result<void> => fail('settings-file.unsaved', { cause });

  return {
    error: loaded.error,
    get: () => settings,
    update(change) {
      const window = change.window ? { ...settings.window, ...change.window } : settings.window;
      settings = { ...settings, ...change, window };
      if (!loaded.writable) return unsaved(sentence('settings-file.in-the-way', { file }));
      try {
        const text = JSON.stringify({ ...HEADER, ...settings }, null, 2);
        writeAtomic(file, `${text}\n`);
        return succeed(undefined);
      } catch (error) {
        return unsaved(describeFsError(error));
      }
    },
  };
}
