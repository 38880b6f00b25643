import { fromCallback, type AnyEventObject } from 'xstate';
import { describeProblem } from '../../protocol/link-error';
import type { Racer } from '../../race/session';
import type { Desk, RaceRequest, RaceTable } from '../services';
import { hold } from './keep-open';

export type RaceReport =
  | { type: 'race.opened'; race: RaceTable }
  | { type: 'race.met' | 'race.changed' | 'table.closed' }
  | { type: 'race.failed'; text: string; about?: 'server' };

/** Why a link has ended before there was a race to stay for. */
export function whyNoRace(racer: Racer): string | undefined {
  const { closed, problem = { code: 'dropped' } } = racer.linkState;
  return closed && !racer.view() ? describeProblem(problem, racer.seating.address) : undefined;
}

interface Racing {
  readonly desk: Desk;
  readonly request: RaceRequest;
  readonly report: (event: RaceReport) => void;
}

/** Holds a seat in a race for as long as the state that invokes it lasts. */
export const race = fromCallback<AnyEventObject, Racing>(({ input: { desk, request, report } }) => {
  const { opening, cancel } = desk.openRace(request);
  const onServer = request.kind === 'race' && request.where === 'server';
  const failed = (text: string): void => {
    report({ type: 'race.failed', text, ...(onServer && { about: 'server' }) });
  };
  const release = hold(opening, {
    opened(table) {
      const { racer } = table;
      let met = false;
      const look = (): void => {
        const text = whyNoRace(racer);
        const isNew = !met && (met = !!racer.view());
        if (text === undefined) report({ type: isNew ? 'race.met' : 'race.changed' });
        else failed(text);
      };
      report({ type: 'race.opened', race: table });
      look();
      return racer.subscribe(look);
    },
    failed,
    closed: () => {
      report({ type: 'table.closed' });
    },
  });
  return () => {
    cancel();
    release();
  };
});
