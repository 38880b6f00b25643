import { Cpu, LogIn, RadioTower, ScrollText } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../game/text';
import type { HomeView, Notice } from '../../machine/view';
import { useActions } from '../actions';
import { Alert } from '../controls/alert';
import { IntentButton } from '../controls/intent-button';
import { Harbour } from './harbour';
import { LevelChoice } from './level-choice';
import { SavedList } from './saved-list';
import { Tips } from './tips';

const HOW_TO_PLAY = {
  'Hide your fleet': 'Place your ships where your opponent will not think to look.',
  'Take turns to fire': 'Pick a cell in enemy waters. The answer is miss, hit or sunk.',
  'Sink them all': 'Hit every cell of a ship to sink it. The last fleet afloat wins.',
};

/** Keeps its own text: the name that comes back is tidied and late, and would move the caret. */
function NameField({ name }: { name: string }): ReactNode {
  const { send } = useActions();
  const [draft, setDraft] = useState(name);
  const id = useId();
  return (
    <div className="stack">
      <label htmlFor={id}>Your name</label>
      <input
        id={id}
        dir="auto"
        placeholder="What your opponent will see"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={draft}
        onChange={(event) => {
          setDraft(event.target.value);
          send({ type: 'rename', name: event.target.value });
        }}
      />
    </div>
  );
}

export function Home(props: { name: string; home: HomeView; notice?: Notice }): ReactNode {
  const { name, home, notice } = props;
  return (
    <Harbour
      title="Battleship"
      lead="Two fleets, no referee, every answer checked."
      aside={<Tips title="How to play" tips={HOW_TO_PLAY} />}
    >
      <NameField name={name} />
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
      <IntentButton intent={{ type: 'open-history' }} className="to-history quiet">
        <ScrollText /> History
      </IntentButton>
      <Alert notice={notice} />
      {home.saved.length > 0 && <SavedList saved={home.saved} />}
    </Harbour>
  );
}
