import { fromCallback, type AnyEventObject } from 'xstate';
import type { Sentence } from '../../../game/sentence';
import type { Route } from '../../protocol/frame';
import { describeLinkError, isFull, type LinkError } from '../../protocol/link-error';
import { isMeleeInstead } from '../../protocol/melee-handshake';
import { isRaceInstead } from '../../protocol/race-handshake';
import { isSlow } from '../../runtime/time-outs';
import type { AppServices, GameRequest, Handle } from '../services';
import { awaitMember } from './await-member';
import { forwardGameEvents, type GameEvent } from './game-events';

interface OpenGameInput {
  readonly services: AppServices;
  readonly request: GameRequest;
  /** Goes to the chart itself, because a game is still closing after this actor has stopped. */
  readonly report: (event: GameEvent) => void;
}

type Stop = () => void;

function failure(request: GameRequest, text: Sentence, cause?: LinkError): GameEvent {
  const onServer = request.kind === 'race' && request.where === 'server';
  return { type: 'game.failed', text, cause, ...(onServer && { about: 'server' }) };
}

/** Opens a game and watches it, until stopped. That may be before it has opened. */
function keepOpen(
  { services, request, report }: OpenGameInput,
  watch: (handle: Handle) => Stop,
): Stop {
  const { opening, cancel } = services.open(request);
  let stopped = false;
  let unwatch: Stop | undefined;

  const opened = opening.then((handle) => {
    if (stopped) return handle;
    report(handle.ok ? { type: 'game.opened', handle: handle.value } : failure(request, handle));
    if (handle.ok) unwatch = watch(handle.value);
    return handle;
  });

  return () => {
    stopped = true;
    cancel();
    unwatch?.();
    void opened.then(async (handle) => {
      if (handle.ok) await handle.value.close();
      report({ type: 'game.closed' });
    });
  };
}

/** How a host answers a seat from another of its games, or from another host's. */
const isWrongSeat = (error: LinkError): boolean =>
  !error.final &&
  (isFull(error) || error.code === 'unknown-series' || error.code === 'certificate');

/**
 * Holds a game of any mode open for as long as the state that invokes it lasts. Whoever joins by an
 * address asks for a match first, and for a race or a melee if that is what answers. A melee, or a match
 * that is full, may be holding a seat for this very player, so the saved seats there are tried.
 */
export const openGame = fromCallback<AnyEventObject, OpenGameInput>(({ input, receive }) => {
  const { services, report } = input;
  let stop: Stop | undefined;
  let rejoiningAt: string | undefined;
  let isLinkSlow = false;

  const fail = (error: LinkError, address?: string): void => {
    report(failure(input.request, describeLinkError(error, address), error));
  };

  function switchTo(request: GameRequest, watch: (handle: Handle) => Stop): void {
    stop?.();
    stop = keepOpen({ ...input, request }, watch);
  }

  function rejoin(address: string, [id, ...others]: string[]): void {
    rejoiningAt = address;
    if (id === undefined) {
      fail({ code: 'full' });
      return;
    }
    switchTo({ mode: 'match', kind: 'resume', id, address }, (handle) => {
      let unwatch = handle.session.subscribe(() => {
        const { connected, closed, error } = handle.session.linkState;
        if (connected) {
          unwatch();
          unwatch = forwardGameEvents(handle, report);
        } else if (error && !isWrongSeat(error)) fail(error, address);
        else if (error ?? closed) rejoin(address, others);
      });
      return () => {
        unwatch();
      };
    });
  }

  /** The same address may have a new melee by now, in which nobody answers to the old seat. */
  function joinMelee(route: Route, address: string): void {
    const joinAnew = (): void => {
      open({ mode: 'melee', kind: 'join', address });
    };
    const saved = services.meleeSeatWith(route);
    if (!saved) {
      joinAnew();
      return;
    }
    switchTo({ mode: 'melee', kind: 'resume', id: saved.id }, (handle) =>
      awaitMember(handle, saved.key, () => forwardGameEvents(handle, report), joinAnew),
    );
  }

  function open(request: GameRequest): void {
    switchTo(request, (handle) =>
      forwardGameEvents(handle, (event) => {
        const { seating, linkState } = handle.session;
        const { error, roundTripMs } = linkState;
        isLinkSlow = isSlow(roundTripMs);
        if (event.type !== 'game.failed') report(event);
        else if (seating.seat !== 'guest') report(failure(request, event.text, event.cause));
        else if (request.kind === 'join' && isRaceInstead(error))
          open({ ...request, mode: 'race' });
        else if (request.kind === 'join' && isMeleeInstead(error))
          joinMelee(seating, request.address);
        else if (isFull(error) && !error?.final)
          rejoin(seating.address, services.seatsWith(seating));
        else report(event);
      }),
    );
  }

  open(input.request);
  receive(() => {
    if (rejoiningAt !== undefined && !isLinkSlow) fail({ code: 'silent' }, rejoiningAt);
  });
  return () => stop?.();
});
