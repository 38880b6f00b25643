import { fromCallback, type AnyEventObject } from 'xstate';
import { describeProblem, isFull, type Problem } from '../../protocol/link-error';
import type { Desk, Table, TableRequest } from '../services';
import { hold } from './keep-open';
import { watch, type AppReport } from './match-events';

interface Sitting {
  readonly desk: Desk;
  readonly request: TableRequest;
  /** Goes to the chart itself, because a table is still closing after this actor has stopped. */
  readonly report: (event: AppReport) => void;
}

/** How a host answers a seat from another of its games, or from another host's. */
const isWrongSeat = (problem: Problem): boolean =>
  !problem.final &&
  (isFull(problem) || problem.code === 'unknown-series' || problem.code === 'certificate');

/**
 * Holds a table open for as long as the state that invokes it lasts. A game that is full may be
 * holding a seat for this very player, so each saved seat with its host is tried before giving up.
 */
export const sit = fromCallback<AnyEventObject, Sitting>(({ input, receive }) => {
  const { desk, request, report } = input;
  let release: (() => void) | undefined;
  let rejoiningAt: string | undefined;

  const failed = (text: string): void => {
    report({ type: 'table.failed', text });
  };

  function take(wanted: TableRequest, look: (table: Table) => () => void): void {
    release?.();
    release = hold(desk.open(wanted), {
      opened(table) {
        report({ type: 'table.opened', table });
        return look(table);
      },
      failed,
      closed: () => {
        report({ type: 'table.closed' });
      },
    });
  }

  function rejoin(address: string, [id, ...others]: string[]): void {
    rejoiningAt = address;
    if (id === undefined) {
      failed(describeProblem({ code: 'full' }));
      return;
    }
    take({ kind: 'resume', id, address }, (table) => {
      let unwatch = table.player.subscribe(() => {
        const { connected, closed, problem } = table.player.linkState;
        if (connected) {
          unwatch();
          unwatch = watch(table, request, report);
        } else if (problem && !isWrongSeat(problem)) failed(describeProblem(problem, address));
        else if (problem ?? closed) rejoin(address, others);
      });
      return () => {
        unwatch();
      };
    });
  }

  take(request, (table) =>
    watch(table, request, (event) => {
      const { seating, linkState } = table.player;
      const { problem } = linkState;
      const refused = event.type === 'table.failed' && isFull(problem) && !problem?.final;
      if (refused && seating.seat === 'guest') rejoin(seating.address, desk.seatsWith(seating));
      else report(event);
    }),
  );
  receive(() => {
    if (rejoiningAt !== undefined) failed(describeProblem({ code: 'silent' }, rejoiningAt));
  });
  return () => release?.();
});
