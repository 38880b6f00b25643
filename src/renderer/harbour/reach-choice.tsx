import type { ReactNode } from 'react';
import { Segments } from '../controls/segments';

/** Who can find a room on a server. */
export const REACH = {
  private: 'Only someone with the room’s address can join.',
  listed: 'Anyone can see your name in the server’s lobby, and join.',
};

export type Reach = keyof typeof REACH;

const REACHES = Object.keys(REACH) as Reach[];

export function ReachChoice(props: { value: Reach; onChange: (reach: Reach) => void }): ReactNode {
  return <Segments label="Room" choices={REACHES} {...props} />;
}
