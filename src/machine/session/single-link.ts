import { createActor } from 'xstate';
import { linkChart, stateOfLink, type Link, type LinkState } from '../link/chart';
import type { FrameSink } from '../link/connection';
import { endpointsFor, type Endpoints, type Handshake, type Network } from '../link/endpoints';
import type { LinkError } from '../protocol/link-error';
import type { ConnectingSession, ModeTypes } from './game-mode';
import type { Peers } from './peers';

/** The one link of a seat in a match or a race, which carries its channel's numbered messages. */
export class SingleLink<T extends ModeTypes> implements Peers {
  private readonly link: Link;
  private readonly endpoints: Endpoints;

  constructor(
    private readonly session: ConnectingSession<T>,
    network: Network,
    handshake: Handshake<T['seating']>,
  ) {
    this.endpoints = endpointsFor(network, handshake, {
      seating: () => session.seating,
      received: () => session.channel?.received ?? 0,
      save: (greeted) => session.saveSeating(greeted),
    });
    const sink: FrameSink = {
      attach: (connection, theyReceived) => session.channel?.attach(connection, theyReceived),
      take(frame) {
        if (session.channel) session.live.beforeStep?.(session.channel);
        return session.channel?.take(frame);
      },
      detach: () => session.channel?.detach(),
    };
    const { env, channel } = session;
    const input = { ...this.endpoints, env, sink, hasConnectedBefore: channel !== undefined };
    this.link = createActor(linkChart, { input, clock: env.clock });
  }

  get state(): LinkState {
    return stateOfLink(this.link);
  }

  get untriedAddress(): string | undefined {
    const { guest } = this.endpoints;
    return guest?.fallback() && guest.route().address;
  }

  start(): void {
    this.link.subscribe(this.session.refresh);
    this.link.start();
  }

  redial(address: string): void {
    const { connected, closed } = this.state;
    if (connected || closed) return;
    this.endpoints.guest?.tryAddress?.(address);
    this.link.send({ type: 'redial' });
  }

  hangUp(reason?: LinkError): void {
    if (!this.state.closed) this.link.send({ type: 'close', error: reason });
  }
}
