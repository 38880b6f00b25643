import type { LoggedShot, MatchView } from '../../machine/api/view';
import { withNames } from '../controls/wording';
import { describeVolley } from '../play/volley';

export const named = (text: string, { opponent }: MatchView): string =>
  withNames(text, { opponent: opponent.name });

export const tellShot = (shot: LoggedShot, { fleet }: MatchView): string =>
  describeVolley([shot], fleet ?? []);
