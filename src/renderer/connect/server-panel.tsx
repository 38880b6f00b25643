import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { FoldedPanel } from '../layout/folded-panel';

interface ServerPanelProps {
  title: string;
  /** A server is in use already, as it may be after a reload. */
  inUse: boolean;
  children: ReactNode;
}

/** Stays folded until it is wanted, since most games need no server. */
export function ServerPanel({ inUse, ...panel }: ServerPanelProps): ReactNode {
  return <FoldedPanel icon={<Server />} startsOpen={inUse} {...panel} />;
}
