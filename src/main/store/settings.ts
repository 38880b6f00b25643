import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { PersonalBest } from '../../game/personal-best';
import { fail, succeed, type Result } from '../../game/result';
import { sentence, type Sentence } from '../../game/sentence';
import type { FleetStore } from '../../machine/match/saved-fleets';
import { unknownPreferences, type Preferences } from '../../machine/api/preferences';
import { describeFsError, errorCode } from '../system/errors';
import { quarantine } from './files/quarantine';
import { writeAtomic } from './files/atomic-write';
import { decodeText } from './files/decode-text';
import { salvage } from './files/salvage';

export interface WindowSize {
  width: number;
  height: number;
  maximized: boolean;
}

/** A preference may hold any value, since a later release may offer more choices. */
interface Settings extends Partial<FleetStore>, Partial<Record<keyof Preferences, unknown>> {
  name: string;
  recentAddresses: string[];
  window?: Partial<WindowSize>;
  raceBest?: PersonalBest;
}

export interface SettingsStore {
  get(): Settings;
  /** The change holds for this run even if the disk refuses it. */
  update(change: Partial<Settings>): Result<void>;
  /** Why the stored settings, or some of them, were not used, for the player to read. */
  readonly error?: Sentence;
}

const HEADER = { format: 'battleship-settings', version: 1 } as const;

const headerSchema = z.looseObject({ format: z.literal(HEADER.format) });

/** Loose, so that fields which a later release adds survive a visit from this one. */
const settingsSchema = z.looseObject({
  version: z.literal(HEADER.version).optional(),
  name: z.string().default(''),
  recentAddresses: z.array(z.string()).default([]),
  window: z
    .looseObject({ width: z.int().positive(), height: z.int().positive(), maximized: z.boolean() })
    .partial()
    .optional(),
  /** The fewest shots and the fewest seconds in which a race alone was won. */
  raceBest: z.object({ shots: z.int().positive(), seconds: z.int().min(0) }).optional(),
  savedFleets: z.array(z.string()).optional(),
  lastFleets: z.array(z.string()).optional(),
  /** Which fleet was committed to whom: the last 20, and those of saved fleets. */
  showings: z
    .array(
      z.looseObject({ fleet: z.string(), name: z.string(), fingerprint: z.string().optional() }),
    )
    .optional(),
});

interface Loaded {
  /** The file's object as it was written, with any field that is not valid. */
  readonly stored: object;
  /** False while a file that was not understood is still in the way. */
  readonly writable: boolean;
  readonly error?: Sentence;
}

function parse(text: string): Result<z.infer<typeof headerSchema>> {
  try {
    return succeed(headerSchema.parse(JSON.parse(text)));
  } catch (error) {
    return fail(error instanceof z.ZodError ? 'settings-file.foreign' : 'settings-file.not-json');
  }
}

function read(file: string): Omit<Loaded, 'writable'> {
  const unread = (error: Sentence) => ({ stored: {}, error });
  const text = decodeText(readFileSync(file));
  if (!text.ok) {
    return unread(sentence('settings-file.not-utf8', { file: quarantine(file, 'damaged') }));
  }
  const json = parse(text.value);
  if (!json.ok) {
    const aside = quarantine(file, 'damaged');
    return unread(sentence('settings-file.damaged', { file: aside, cause: json }));
  }
  return Number(json.value.version) > HEADER.version
    ? unread(sentence('settings-file.newer', { file: quarantine(file, 'newer') }))
    : { stored: json.value };
}

function load(file: string): Loaded {
  try {
    return { ...read(file), writable: true };
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return { stored: {}, writable: true };
    const why = sentence('settings-file.unusable', { file, cause: describeFsError(error) });
    return { stored: {}, writable: false, error: why };
  }
}

export function openSettings(directory: string): SettingsStore {
  const file = join(directory, 'settings.json');
  const loaded = load(file);
  const { value, dropped } = salvage(settingsSchema, loaded.stored);
  let settings: Settings = value;
  const [field, ...others] = [...dropped, ...unknownPreferences(settings)];
  // A field that is not valid stays in the file, for its author to mend, until it is next changed.
  let { stored } = loaded;
  const unsaved = (cause: Sentence): Result<void> => fail('settings-file.unsaved', { cause });

  return {
    error: field
      ? sentence('settings-file.bad-field', { file, field, others: others.length })
      : loaded.error,
    get: () => settings,
    update(change) {
      const window = change.window && { window: { ...settings.window, ...change.window } };
      settings = { ...settings, ...change, ...window };
      stored = { ...HEADER, ...stored, ...change, ...window, ...HEADER };
      if (!loaded.writable) return unsaved(sentence('settings-file.in-the-way', { file }));
      try {
        writeAtomic(file, `${JSON.stringify(stored, null, 2)}\n`);
        return succeed(undefined);
      } catch (error) {
        return unsaved(describeFsError(error));
      }
    },
  };
}
