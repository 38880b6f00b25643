import { z } from 'zod';
import { digest } from '../../game/commitment';
import { RACE } from '../../game/race';
import { seriesId } from '../../game/transcript';
import { NONCE_BYTES, SECRET_BYTES, type Hello, type Route, type Welcome } from './frame';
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
  /** The same in all of a profile's races. It is never sent. */
  profileSecret: hexSchema(SECRET_BYTES).optional(),
});

export type RacerInfo = z.infer<typeof racerSeatingSchema>;

export function newRacer(env: Environment, name: string, route: Route): RacerInfo {
  return { seat: 'racer', ...newJoiner(env, name, route) };
}

export function racerHello(racer: RacerInfo, received: number): Hello {
  const { name, nonce, secret, race, profileSecret, fingerprint = '' } = racer;
  // Made for one certificate, so that no referee can pose as this racer to another.
  const returnKey = profileSecret && digest('battleship.v1.return', profileSecret, fingerprint);
  const series = race && seriesId(race, nonce);
  return { type: 'hello', name, nonce, secret, rules: [RACE], series, received, returnKey };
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
