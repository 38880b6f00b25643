import type { ReactNode } from 'react';
import type { View } from '../../machine/api/view';
import { Guest } from '../screens/guest/guest';
import { Hosting } from '../screens/host/hosting';
import { Joining } from '../screens/join/joining';
import { History } from '../screens/history/history';
import { Match } from '../screens/match/match';
import { TwoPlayersMenu } from '../screens/match/two-players/menu';
import { TwoPlayers } from '../screens/match/two-players/two-players';
import { Melee } from '../screens/melee/melee';
import { Race } from '../screens/race/race';
import { RaceMenu } from '../screens/race/race-menu';
import { MeleeReview } from '../screens/review/melee/melee-review';
import { Review } from '../screens/review/review';

/** Every screen but Home. */
export function LazyScreens({ view }: { view: View }): ReactNode {
  const { name, screen, notice, secondCopy } = view;
  switch (screen.kind) {
    case 'home':
      return null;
    case 'guest':
      return <Guest name={name} guest={screen} />;
    case 'hosting':
      return <Hosting name={name} hosting={screen} notice={notice} />;
    case 'joining':
      return <Joining joining={screen} notice={notice} />;
    case 'match':
      return <Match key={screen.retry?.attempt} match={screen} notice={notice} />;
    case 'two-players-menu':
      return <TwoPlayersMenu name={name} menu={screen} notice={notice} />;
    case 'two-players':
      return <TwoPlayers match={screen} notice={notice} />;
    case 'race-menu':
      return <RaceMenu menu={screen} notice={notice} />;
    case 'race':
      return <Race key={screen.retry?.attempt} race={screen} notice={notice} />;
    case 'melee':
      return <Melee name={name} melee={screen} notice={notice} />;
    case 'history':
      return <History history={screen} notice={notice} secondCopy={secondCopy} />;
    case 'review':
      return screen.recordKind === 'melee' ? (
        <MeleeReview key={screen.endedAt} review={screen} notice={notice} />
      ) : (
        <Review key={screen.endedAt} review={screen} notice={notice} />
      );
  }
}
