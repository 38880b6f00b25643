import type { Connection, Frame, Hello, Welcome } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';

/** What a connection carries frames for, once both sides have greeted. An error hangs it up. */
export interface FrameSink {
  attach(connection: Connection, theyReceived: number): LinkError | undefined;
  take(frame: Frame): LinkError | undefined;
  detach(): void;
}

export interface Greeted {
  readonly connection: Connection;
  /** How many of this side's messages the other side has stored. */
  readonly theyReceived: number;
}

export interface Admission<Seat extends { readonly welcome: Welcome }> {
  admit(hello: Hello): Seat | LinkError;
  greeted(greeted: Greeted, seat: Seat): void;
  turnedAway?(error: LinkError): void;
}

/** Answers the first frame of an incoming connection, with a Welcome or by hanging up. */
export function answerHello<Seat extends { readonly welcome: Welcome }>(
  connection: Connection,
  admission: Admission<Seat>,
): void {
  const refuse = (error: LinkError): void => {
    connection.close(error);
    admission.turnedAway?.(error);
  };
  connection.listen({
    frame(frame) {
      if (frame.type !== 'hello') {
        refuse({ code: 'malformed' });
        return;
      }
      const seat = admission.admit(frame);
      if ('welcome' in seat) {
        connection.send(seat.welcome);
        admission.greeted({ connection, theyReceived: frame.received }, seat);
      } else {
        refuse(seat);
      }
    },
    lost: (error) => admission.turnedAway?.(error),
  });
}

/** Hands a connection's frames to the sink, until one of the two fails. The caller hangs up. */
export function feedSink(
  { connection, theyReceived }: Greeted,
  sink: Omit<FrameSink, 'detach'>,
  failed: (error: LinkError) => void,
): void {
  const dropOn = (error: LinkError | undefined): void => {
    if (error) failed(error);
  };
  connection.listen({
    frame(frame) {
      dropOn(sink.take(frame));
    },
    lost: dropOn,
  });
  dropOn(sink.attach(connection, theyReceived));
}
