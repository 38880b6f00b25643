import { z } from 'zod';
import { RACE } from '../../game/race';
import { seriesId } from '../../game/transcript';
import { NONCE_BYTES, type Hello, type Route, type Welcome } from './frame';
import type { LinkError } from './link-error';
import { hexSchema } from './field-schemas';
import { joinerFields, newJoiner } from './handshake';
import type { Environment } from '../runtime/environment';

/** Who a racer is, and how they find their referee again. */
export const racerSeatingSchema = z.object({
  seat: z.literal('racer'),
  ...joinerFields,
  /** The referee's nonce, once it has welcomed this racer. */
  race: hexSchema(NONCE_BYTES).optional(),
});

export type RacerInfo = z.infer<typeof racerSeatingSchema>;

export function newRacer(env: Environment, name: string, route: Route): RacerInfo {
  return { seat: 'racer', ...newJoiner(env, name, route) };
}

export function racerHello({ name, nonce, secret, race }: RacerInfo, received: number): Hello {
  const series = race && seriesId(race, nonce);
  return { type: 'hello', name, nonce, secret, rules: [RACE], series, received };
}

export function acceptRaceWelcome(
  racer: RacerInfo,
  { rules, nonce }: Welcome,
): RacerInfo | LinkError {
  if (rules !== RACE) return { code: 'rules', detail: rules };
  if (racer.race === undefined) return { ...racer, race: nonce };
  return racer.race === nonce ? racer : { code: 'unknown-series' };
}

/** How a referee answers someone who came for a match. */
export const isRaceInstead = (error: LinkError | undefined): boolean =>
  error?.code === 'rules' && error.detail === RACE && !error.final;
