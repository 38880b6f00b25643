import type { LoggedShot, MatchView } from '../../../machine/api/view';
import { withNames } from '../../text/format';
import { describeVolley } from '../../text/shots';

export const withOpponentName = (text: string, { opponent }: MatchView): string =>
  withNames(text, { opponent: opponent.name });

export const announceShot = (shot: LoggedShot, { fleet }: MatchView): string =>
  describeVolley([shot], fleet ?? []);
