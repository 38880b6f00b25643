import { fromCallback, type AnyEventObject } from 'xstate';
import type { Sentence } from '../../../game/sentence';
import { describeLinkError, isFull, type LinkError } from '../../protocol/link-error';
import type { AppServices, MatchHandle, MatchRequest } from '../services';
import { keepOpen } from './keep-open';
import { forwardMatchEvents, type AppReport } from './match-events';

interface Sitting {
  readonly services: AppServices;
  readonly request: MatchRequest;
  /** Goes to the chart itself, because a table is still closing after this actor has stopped. */
  readonly report: (event: AppReport) => void;
}

/** How a host answers a seat from another of its games, or from another host's. */
const isWrongSeat = (error: LinkError): boolean =>
  !error.final &&
  (isFull(error) || error.code === 'unknown-series' || error.code === 'certificate');

/**
 * Holds a table open for as long as the state that invokes it lasts. A game that is full may be
 * holding a seat for this very player, so each saved seat with its host is tried before giving up.
 */
export const openMatchActor = fromCallback<AnyEventObject, Sitting>(({ input, receive }) => {
  const { services, request, report } = input;
  let release: (() => void) | undefined;
  let rejoiningAt: string | undefined;

  const failed = (text: Sentence): void => {
    report({ type: 'match.failed', text });
  };

  function take(wanted: MatchRequest, look: (handle: MatchHandle) => () => void): void {
    release?.();
    release = keepOpen(services.open(wanted), {
      opened(handle) {
        report({ type: 'match.opened', handle });
        return look(handle);
      },
      failed,
      closed: () => {
        report({ type: 'match.closed' });
      },
    });
  }

  function rejoin(address: string, [id, ...others]: string[]): void {
    rejoiningAt = address;
    if (id === undefined) {
      failed(describeLinkError({ code: 'full' }));
      return;
    }
    take({ kind: 'resume', id, address }, (handle) => {
      let unwatch = handle.player.subscribe(() => {
        const { connected, closed, error } = handle.player.linkState;
        if (connected) {
          unwatch();
          unwatch = forwardMatchEvents(handle, request, report);
        } else if (error && !isWrongSeat(error)) failed(describeLinkError(error, address));
        else if (error ?? closed) rejoin(address, others);
      });
      return () => {
        unwatch();
      };
    });
  }

  take(request, (handle) =>
    forwardMatchEvents(handle, request, (event) => {
      const { seating, linkState } = handle.player;
      const { error } = linkState;
      const refused = event.type === 'match.failed' && isFull(error) && !error?.final;
      if (refused && seating.seat === 'guest') rejoin(seating.address, services.seatsWith(seating));
      else report(event);
    }),
  );
  receive(() => {
    if (rejoiningAt !== undefined) failed(describeLinkError({ code: 'silent' }, rejoiningAt));
  });
  return () => release?.();
});
