import type { ReactNode } from 'react';
import { Sheet } from '../ui/dialog';
import { COMMANDS } from '../commands/parse';
import './keys-sheet.css';

/** Each key in the list does the same, or the same in its own direction. */
type Entry = readonly [keys: readonly string[], does: string];

const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

const KEYS: Readonly<Record<string, readonly Entry[]>> = {
  'On a board': [
    [['←', '↑', '↓', '→'], 'Move one cell'],
    [['Home', 'End'], 'Go to an end of the row'],
    [['PgUp', 'PgDn'], 'Go to an end of the column'],
    [['Enter', 'Space'], 'Fire at the cell'],
  ],
  'Placing ships': [
    [['Enter', 'Space'], 'Lift or drop the ship'],
    [['R'], 'Turn it'],
    [['Esc'], 'Put it back'],
  ],
  'In a race': [
    [['Enter', 'Space'], 'Fire, or line up the next shot'],
    [['@name: text'], 'In Message, goes to one racer'],
  ],
  'In a review': [
    [['←', '→'], 'Previous or next shot'],
    [['Home', 'End'], 'First shot or final position'],
  ],
  Anywhere: [
    [['Tab'], 'Go to the next board or control'],
    [['?'], 'Show these keys'],
    [[`${MODIFIER} ,`], 'Open Settings'],
    [[`${MODIFIER} +`, `${MODIFIER} −`], 'Zoom in or out'],
    [[`${MODIFIER} 0`], 'Reset the zoom'],
  ],
};

const TYPED = COMMANDS.map(({ typed, does }): Entry => [[typed], does]);

function KeyList({ title, entries }: { title: string; entries: readonly Entry[] }): ReactNode {
  return (
    <div className="key-list">
      <h3>{title}</h3>
      <dl className="small">
        {entries.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function KeysSheet({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Sheet title="Keys" onClose={onClose}>
      <div className="key-lists">
        {Object.entries(KEYS).map(([title, entries]) => (
          <KeyList key={title} title={title} entries={entries} />
        ))}
        <KeyList title="Typed into Target" entries={TYPED} />
      </div>
    </Sheet>
  );
}
