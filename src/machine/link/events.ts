import { fromCallback, type AnyEventObject } from 'xstate';
import type { Hex } from '../../game/commitment';
import type { Connection } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import type { Greeted } from './connection';

export interface Reached {
  readonly connection: Connection;
  readonly address: string;
  readonly fingerprint: Hex | undefined;
}

export type LinkEvent =
  | ({ type: 'reached' } & Reached)
  | ({ type: 'greeted' } & Greeted)
  | { type: 'failed' | 'lost' | 'turned-away'; error: LinkError }
  | { type: 'measured'; roundTripMs: number }
  | { type: 'retried' | 'redial' }
  | { type: 'close'; error?: LinkError };

export type Report = (event: LinkEvent) => void;

/** An actor that runs for as long as a state lasts, and reports to the link chart. */
export function callbackActor<Input>(
  start: (input: Input, report: Report) => (() => void) | undefined,
): ReturnType<typeof fromCallback<AnyEventObject, Input>> {
  return fromCallback<AnyEventObject, Input>(({ input, sendBack }) => start(input, sendBack));
}
