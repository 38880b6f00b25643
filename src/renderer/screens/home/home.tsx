import { Cpu, Flag, LogIn, RadioTower, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HomeView, Notice } from '../../../machine/api/view';
import { Alert } from '../../ui/alert';
import { IntentButton } from '../../ui/intent-button';
import { NameField } from '../../settings/name-field';
import { MenuLayout } from '../../layout/menu-layout';
import { LevelChoice } from './level-choice';
import { RulesChoice } from '../../connect/rules-choice';
import { SavedList } from './saved-list';
import { Tips } from '../../layout/tips';

const HOW_TO_PLAY = {
  'Hide your fleet': 'Place your ships where your opponent will not think to look.',
  'Take turns to fire': 'Pick a cell in enemy waters. The answer is miss, hit or sunk.',
  'Sink them all': 'Hit every cell of a ship to sink it. The last fleet afloat wins.',
};

export function Home(props: { name: string; home: HomeView; notice?: Notice }): ReactNode {
  const { name, home, notice } = props;
  return (
    <MenuLayout
      title="Battleship"
      lead="Two hidden fleets, and every answer checked."
      aside={
        <>
          {home.saved.length > 0 && <SavedList saved={home.saved} />}
          <Tips title="How to play" tips={HOW_TO_PLAY} />
        </>
      }
    >
      <NameField name={name} />
      <RulesChoice />
      <div className="menu stack">
        <IntentButton intent={{ type: 'host' }} className="primary">
          <RadioTower /> Host a game
        </IntentButton>
        <IntentButton intent={{ type: 'open-join' }}>
          <LogIn /> Join a game
        </IntentButton>
        <IntentButton intent={{ type: 'play-computer' }}>
          <Cpu /> Play the computer
        </IntentButton>
        <LevelChoice />
      </div>
      <div className="secondary-actions row">
        <IntentButton intent={{ type: 'open-race' }} className="quiet">
          <Flag /> Race
        </IntentButton>
        <IntentButton intent={{ type: 'open-history' }} className="quiet">
          <ScrollText /> History
        </IntentButton>
      </div>
      <Alert notice={notice} />
    </MenuLayout>
  );
}
