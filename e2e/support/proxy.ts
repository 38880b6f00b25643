import { openProxy } from '../../test/support/tcp-proxy';

export type Proxy = Awaited<ReturnType<typeof openProxy>>;

/** A path to a host on loopback. With no target it is a listener that accepts and never answers. */
export async function startProxy(target?: string): Promise<Proxy> {
  const proxy = await openProxy(Number(target?.split(':')[1]));
  if (target === undefined) proxy.silence();
  return proxy;
}
