import { cleanName } from '../../game/text';
import type { RestoredGame } from '../app/saved-games';
import type { AnySession, GameRequest } from '../app/services';
import { matchMode } from '../match/mode';
import { meleeMode, type MeleeSession } from '../melee/mode';
import type { Dial } from '../protocol/frame';
import { newGuest } from '../protocol/handshake';
import type { Journal } from '../protocol/journal';
import { newMember } from '../protocol/melee-handshake';
import { newRacer } from '../protocol/race-handshake';
import { raceMode } from '../race/mode';
import type { Environment } from '../runtime/environment';
import { Session } from '../session/session';
import { endWithHost } from './end-with-host';
import type { GuestLink } from './link';
import type { GuestSettings } from './settings';

export interface SeatDeps {
  readonly env: Environment;
  readonly dial: Dial;
  readonly settings: GuestSettings;
  readonly link: GuestLink;
}

export function newSeat(
  { env, settings, link: { route } }: SeatDeps,
  mode: GameRequest['mode'],
): RestoredGame {
  const name = cleanName(settings.name(), 'Guest');
  switch (mode) {
    case 'match':
      return { mode, seating: newGuest(env, name, route) };
    case 'race':
      return {
        mode,
        seating: { ...newRacer(env, name, route), profileSecret: settings.profileSecret() },
      };
    case 'melee':
      return { mode, seating: newMember(env, name, route) };
  }
}

/** The same `Session` as in the app. It saves no records, and in a melee it does not listen. */
export function startSession(deps: SeatDeps, seat: RestoredGame, journal: Journal): AnySession {
  const { env, dial, link } = deps;
  const input = { env, journal, network: { dial } };
  switch (seat.mode) {
    case 'match':
      return new Session(matchMode, { ...seat, ...input }, {});
    case 'race':
      return new Session(
        raceMode,
        { ...seat, ...input },
        { referee: link.onServer ? 'server' : 'player' },
      );
    case 'melee': {
      // The mesh tries each member's address in turn, but the gateway leads only to the first.
      const dialFirst: Dial = (route, dialed) =>
        dial({ ...route, fingerprint: session.seating.fingerprint }, dialed);
      const network = { dial: dialFirst };
      const session: MeleeSession = new Session(meleeMode, { ...seat, ...input, network }, {});
      endWithHost(session);
      return session;
    }
  }
}
