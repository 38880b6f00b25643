import type { JoinInfo } from '../../machine/api/view';
import type { Listing } from '../../machine/app/discovery-service';
import type { Handle } from '../../machine/app/services';
import type { Network } from '../../machine/link/endpoints';
import type { MeleeSession } from '../../machine/melee/mode';
import type { MemberInfo } from '../../machine/protocol/melee-handshake';
import { MAX_ADDRESSES, type Contact } from '../../machine/protocol/mesh-frame';
import { serverOf } from '../net/address/address';
import { openDialer } from '../net/link/dialer';
import type { SessionDeps } from './deps';
import { HostedRoom } from './hosted-room';
import { MappedPort } from './mapped-port';
import { meleeListing } from './melee-listing';
import type { OpenPort } from './open-port';
import { WebInvite } from './web-invite';

const cameByRoom = ({ address }: MemberInfo): boolean =>
  address !== undefined && serverOf(address) !== undefined;

/** A room may be open to strangers, so a member who uses one does not tell them where it lives. */
function addressesToPublish({ addresses, room, internet }: JoinInfo, isHidden: boolean): string[] {
  if (isHidden || (room && room.status !== 'failed')) {
    return [room?.address, internet?.address].filter((address) => address !== undefined);
  }
  const outward = addresses.filter(({ label }) => label.code !== 'network.loopback');
  const useful = outward.length > 0 ? outward : addresses;
  return useful.slice(0, MAX_ADDRESSES).map(({ address }) => address);
}

/** It asks for no pass, since any member may dial it. The member itself refuses one too many. */
function meleeRoom(
  deps: SessionDeps,
  opened: OpenPort,
  session: MeleeSession,
  listing: () => Listing | undefined,
): HostedRoom {
  const room = new HostedRoom(deps, opened, session, {
    saved: session.seating.server,
    store(server) {
      session.changeSeating({ ...session.seating, server });
    },
    hasGuest: () =>
      cameByRoom(session.seating) ||
      session.peers.members().some(({ key, computer }) => !computer && key !== session.seating.key),
    state: (listed) => ({ pass: '', listing: listed ? listing() : null }),
  });
  session.subscribe(() => {
    room.update();
  });
  return room;
}

/** Puts a member of a melee on the network, where it both listens and dials. */
export function openAsMember(
  deps: SessionDeps,
  opened: OpenPort,
  seating: MemberInfo,
  start: (network: Required<Network>) => MeleeSession,
): Handle<MeleeSession> {
  const { listener, fingerprint, safetyCode } = opened;
  const dialer = openDialer(deps);
  const isHidden = cameByRoom(seating);
  // The session asks as it starts, before there is a room or a mapping to tell of.
  let addresses = (): string[] =>
    addressesToPublish(opened.joinInfo(), isHidden || !!seating.server);
  const contact = (): Contact => ({ addresses: addresses(), fingerprint });
  const session = start({ listen: listener.listen, dial: dialer.dial, contact });

  const listing = meleeListing(session, opened);
  const room = meleeRoom(deps, opened, session, listing);
  const internet = new MappedPort(deps, opened, session, {
    address: seating.publicAddress,
    store(publicAddress) {
      session.changeSeating({ ...session.seating, publicAddress });
    },
  });
  const web = new WebInvite(deps, opened, session, {
    address: seating.web,
    store(address) {
      session.changeSeating({ ...session.seating, web: address });
    },
  });
  const joinInfo = (): JoinInfo => opened.joinInfo(room.view(), internet.view(), web.view());
  addresses = () => addressesToPublish(joinInfo(), isHidden);

  return {
    session,
    safetyCode: () => safetyCode,
    listing,
    joinInfo,
    ...room.controls,
    internet,
    web,
    async close() {
      // The last frames may have to go through the room, the gateway or the router.
      await Promise.all([listener.close(), dialer.close()]);
      room.close();
      await Promise.all([web.close(), internet.close()]);
    },
  };
}
