import { z } from 'zod';
import { MAX_RECORD_BYTES } from '../../game/review/record-size';
import { SEATS } from '../../game/turn';
import { preferencesSchema } from './preferences';
import { missesSchema } from '../protocol/race-message';
import {
  typeOnly,
  cellSchema,
  placementSchema,
  shipIndexSchema as ship,
} from '../protocol/field-schemas';

export const MAX_TYPED_LENGTH = 2000;
const typed = z.string().max(MAX_TYPED_LENGTH);

/** Everything that a window can ask for. Each is validated on arrival. */
export const intentSchema = z.discriminatedUnion('type', [
  // Anywhere
  typeOnly('dismiss-notice'),
  z.object({ type: z.literal('close'), choice: z.enum(['keep', 'resign', 'stay']) }),
  z.object({ type: z.literal('rename'), name: typed }),
  z.object({ type: z.literal('prefer'), change: preferencesSchema.partial() }),
  z.object({ type: z.literal('forget-fleet'), fleet: typed }),
  typeOnly('forget-games'),

  // Home
  typeOnly('host'),
  typeOnly('open-join'),
  typeOnly('play-computer'),
  typeOnly('open-history'),
  z.object({ type: z.literal('resume'), id: typed }),
  z.object({ type: z.literal('discard'), id: typed }),

  // Hosting and joining. `cancel` stops a connection attempt if there is one, else goes home.
  z.object({ type: z.literal('join'), address: typed }),
  typeOnly('cancel'),
  z.object({ type: z.literal('open-room'), server: typed, listed: z.boolean() }),
  typeOnly('close-room'),
  typeOnly('open-to-internet'),
  typeOnly('close-to-internet'),
  typeOnly('invite-phone'),
  z.object({ type: z.literal('browse'), server: typed }),

  // Setup
  placementSchema.extend({ type: z.literal('move'), ship }),
  z.object({ type: z.literal('turn'), ship, about: cellSchema.optional() }),
  typeOnly('random'),
  typeOnly('save-fleet'),
  typeOnly('use-saved-fleet'),
  typeOnly('use-last-fleet'),
  typeOnly('ready'),
  typeOnly('send-away'),

  // Battle
  z.object({ type: z.literal('fire'), cell: cellSchema }),
  typeOnly('resign'),
  typeOnly('claim'),
  typeOnly('keep-waiting'),
  z.object({ type: z.literal('redial'), address: typed }),
  z.object({ type: z.literal('say'), text: typed }),

  // Two players at this computer also take the Intents of Setup, and `rematch`, `leave` and `pause`.
  typeOnly('open-two-players'),
  z.object({ type: z.literal('play-two-players'), players: preferencesSchema.shape.twoPlayers }),
  typeOnly('lift-curtain'),
  // A shot names its seat, so that a late second click cannot fire for the next player.
  z.object({ type: z.literal('fire-as'), seat: z.enum(SEATS), cell: cellSchema }),
  z.object({ type: z.literal('resign-as'), seat: z.enum(SEATS) }),

  // A race also takes `fire`, `say`, `leave` and `pause`. `server` is for `where: 'server'`.
  typeOnly('open-race'),
  z.object({
    type: z.literal('host-race'),
    where: z.enum(['alone', 'here', 'server']),
    server: typed.optional(),
    listed: z.boolean().optional(),
  }),
  typeOnly('start-round'),
  z.object({ type: z.literal('allow-misses'), misses: missesSchema }),
  z.object({ type: z.literal('send-racer-away'), id: z.int().min(0) }),

  // A melee also takes the Intents of Setup, and `fire`, `say`, `rematch`, `leave` and `pause`.
  typeOnly('open-melee'),
  z.object({ type: z.literal('add-computer'), level: preferencesSchema.shape.level }),
  z.object({ type: z.literal('remove-computer'), id: typed }),
  // Where the app is to fire if the player's time runs out.
  z.object({ type: z.literal('aim'), cell: cellSchema.optional() }),

  // History and review. `review` without an id is for the match that has just ended.
  z.object({ type: z.literal('history-page'), page: z.int().min(0) }),
  z.object({ type: z.literal('review'), id: typed.optional() }),
  typeOnly('read-habits'),
  z.object({ type: z.literal('export-record'), id: typed }),
  z.object({ type: z.literal('delete-record'), id: typed }),
  // A window sends a file's bytes as they are, cut off one byte past the limit.
  z.object({
    type: z.literal('open-record'),
    name: typed,
    base64: z.base64().max(2 * MAX_RECORD_BYTES),
  }),
  typeOnly('back'),
  // A retry takes `fire`, and `retry` again to start afresh.
  z.object({ type: z.literal('retry'), side: z.enum(['me', 'opponent']), step: z.int().min(0) }),
  typeOnly('end-retry'),

  // Going on or going home. `leave` ends the series, resigning a live match; `pause` keeps it.
  typeOnly('rematch'),
  typeOnly('leave'),
  typeOnly('pause'),
]);

export type Intent = z.infer<typeof intentSchema>;
