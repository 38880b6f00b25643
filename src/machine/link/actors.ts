import type { LinkError } from '../protocol/link-error';
import { answerHello, feedSink, type FrameSink, type Greeted } from './connection';
import type { GuestEndpoint, HostEndpoint } from './endpoints';
import { callbackActor, type Reached } from './events';

/** A host answers every Hello, in any state: a newcomer is refused and its guest may come back. */
export const acceptConnections = callbackActor<HostEndpoint | undefined>((host, report) =>
  host?.listen((connection) => {
    answerHello(connection, {
      admit: (hello) => host.admit(hello),
      greeted(greeted) {
        report({ type: 'greeted', ...greeted });
      },
      turnedAway(error) {
        report({ type: 'turned-away', error });
      },
    });
  }),
);

export const sendHello = callbackActor<Reached & { guest: GuestEndpoint }>(
  ({ guest, connection, address, fingerprint }, report) => {
    let welcomed = false;
    const refuse = (error: LinkError): void => {
      connection.close(error);
      report({ type: 'lost', error });
    };
    connection.listen({
      frame(frame) {
        if (frame.type !== 'welcome') {
          refuse({ code: 'malformed' });
          return;
        }
        const error = guest.meet(frame, address);
        welcomed = !error;
        if (error) refuse(error);
        else report({ type: 'greeted', connection, theyReceived: frame.received });
      },
      lost: refuse,
    });
    const hello = guest.greet(fingerprint);
    if ('code' in hello) refuse(hello);
    else connection.send(hello);
    return () => {
      if (!welcomed) connection.close();
    };
  },
);

/** Frames go straight to the channel; the chart hears only of a loss. */
export const pumpFrames = callbackActor<Greeted & { sink: FrameSink }>(
  ({ sink, ...greeted }, report) => {
    feedSink(greeted, sink, (error) => {
      greeted.connection.close(error);
      report({ type: 'lost', error });
    });
    return () => {
      sink.detach();
      greeted.connection.close();
    };
  },
);
