import { fromCallback, type AnyEventObject } from 'xstate';
import type { Sentence } from '../../../game/sentence';
import { describeLinkError } from '../../protocol/link-error';
import type { RaceSession } from '../../race/session';
import type { AppServices, RaceRequest, RaceHandle } from '../services';
import { keepOpen } from './keep-open';

export type RaceReport =
  | { type: 'race.opened'; race: RaceHandle }
  | { type: 'race.connected' | 'race.changed' | 'match.closed' }
  | { type: 'race.failed'; text: Sentence; about?: 'server' };

/** Why a link has ended before there was a race to stay for. */
export function whyNoRace(racer: RaceSession): Sentence | undefined {
  const { closed, error = { code: 'dropped' } } = racer.linkState;
  return closed && !racer.view() ? describeLinkError(error, racer.seating.address) : undefined;
}

interface Racing {
  readonly services: AppServices;
  readonly request: RaceRequest;
  readonly report: (event: RaceReport) => void;
}

/** Holds a seat in a race for as long as the state that invokes it lasts. */
export const openRaceActor = fromCallback<AnyEventObject, Racing>(
  ({ input: { services, request, report } }) => {
    const { opening, cancel } = services.openRace(request);
    const onServer = request.kind === 'race' && request.where === 'server';
    const failed = (text: Sentence): void => {
      report({ type: 'race.failed', text, ...(onServer && { about: 'server' }) });
    };
    const release = keepOpen(opening, {
      opened(handle) {
        const { racer } = handle;
        let met = false;
        const look = (): void => {
          const text = whyNoRace(racer);
          const isNew = !met && (met = !!racer.view());
          if (text === undefined) report({ type: isNew ? 'race.connected' : 'race.changed' });
          else failed(text);
        };
        report({ type: 'race.opened', race: handle });
        look();
        return racer.subscribe(look);
      },
      failed,
      closed: () => {
        report({ type: 'match.closed' });
      },
    });
    return () => {
      cancel();
      release();
    };
  },
);
