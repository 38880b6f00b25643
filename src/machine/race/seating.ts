import { z } from 'zod';
import { DIGEST_BYTES } from '../../game/commitment';
import { RACE } from '../../game/race';
import { seriesId } from '../../game/transcript';
import { NONCE_BYTES, SECRET_BYTES, type Hello, type Route, type Welcome } from '../link/frame';
import type { Problem } from '../link/problem';
import { hexSchema } from '../schemas';
import type { World } from '../world';

/** Who a racer is, and how they find their referee again. */
export const racerSeatingSchema = z.object({
  seat: z.literal('racer'),
  name: z.string(),
  nonce: hexSchema(NONCE_BYTES),
  secret: hexSchema(SECRET_BYTES),
  address: z.string(),
  fingerprint: hexSchema(DIGEST_BYTES).optional(),
  /** The referee's nonce, once it has welcomed this racer. */
  race: hexSchema(NONCE_BYTES).optional(),
});

export type RacerSeating = z.infer<typeof racerSeatingSchema>;

export function newRacer(world: World, name: string, route: Route): RacerSeating {
  const [nonce, secret] = [world.secret(NONCE_BYTES), world.secret(SECRET_BYTES)];
  return { seat: 'racer', name, nonce, secret, ...route };
}

export function racerHello({ name, nonce, secret, race }: RacerSeating, received: number): Hello {
  const series = race && seriesId(race, nonce);
  return { type: 'hello', name, nonce, secret, rules: [RACE], series, received };
}

export function meetReferee(
  racer: RacerSeating,
  { rules, nonce }: Welcome,
): RacerSeating | Problem {
  if (rules !== RACE) return { code: 'rules', detail: rules };
  if (racer.race === undefined) return { ...racer, race: nonce };
  return racer.race === nonce ? racer : { code: 'unknown-series' };
}

/** How a referee answers someone who came for a match. */
export const isRaceInstead = (problem: Problem | undefined): boolean =>
  problem?.code === 'rules' && problem.detail === RACE;
