import type { LoggedShot, MatchView } from '../../machine/view';
import { describeVolley } from '../match/volley';

/** Puts the name in place of `{opponent}`, taking none of its characters for a pattern. */
export const named = (text: string, { opponent }: MatchView): string =>
  text.split('{opponent}').join(opponent.name);

export const tellShot = (shot: LoggedShot, { fleet }: MatchView): string =>
  describeVolley([shot], fleet ?? []);
