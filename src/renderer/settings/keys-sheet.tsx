import type { ReactNode } from 'react';
import { MAX_PLAYERS } from '../../game/melee/battle';
import { commandsIn } from '../commands/help';
import { Sheet } from '../ui/dialog';
import { useIsWebGuest } from '../store/use-web-guest';
import { t } from '../text/language';
import './keys-sheet.css';

/** Each key in the list does the same, or the same in its own direction. */
type Entry = readonly [keys: readonly string[], does: string];

function keyLists(hasReview: boolean): [title: string, entries: Entry[]][] {
  const modifier = navigator.userAgent.includes('Mac') ? '⌘' : t('key.control');
  const enterOrSpace = [t('key.enter'), t('key.space')];
  const homeOrEnd = [t('key.home'), t('key.end')];
  const onBoard: Entry[] = [
    [['←', '↑', '↓', '→'], t('keys.move')],
    [homeOrEnd, t('keys.row-end')],
    [[t('key.page-up'), t('key.page-down')], t('keys.column-end')],
    [enterOrSpace, t('keys.fire')],
  ];
  const placing: Entry[] = [
    [enterOrSpace, t('keys.lift')],
    [[t('key.turn')], t('keys.turn')],
    [[t('key.escape')], t('keys.put-back')],
  ];
  const inRace: Entry[] = [
    [enterOrSpace, t('keys.line-up')],
    [[t('keys.whisper-form')], t('keys.whisper')],
  ];
  const inMelee: Entry[] = [
    [[`1–${String(MAX_PLAYERS)}`], t('keys.enlarge')],
    [['0'], t('keys.all-rivals')],
  ];
  const inReview: Entry[] = [
    [['←', '→'], t('keys.step')],
    [homeOrEnd, t('keys.step-to-end')],
  ];
  const anywhere: Entry[] = [
    [[t('key.tab')], t('keys.next-control')],
    [['?'], t('keys.show-keys')],
    [[`${modifier} ,`], t('keys.settings')],
    [[`${modifier} +`, `${modifier} −`], t('keys.zoom')],
    [[`${modifier} 0`], t('keys.reset-zoom')],
  ];
  return [
    [t('keys.on-board'), onBoard],
    [t('keys.placing'), placing],
    [t('keys.in-race'), inRace],
    [t('keys.in-melee'), inMelee],
    [t('keys.in-review'), hasReview ? inReview : []],
    [t('keys.anywhere'), anywhere],
    [t('keys.typed'), commandsIn('match').map(({ typed, does }) => [[typed], does])],
  ];
}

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
  const lists = keyLists(!useIsWebGuest()).filter(([, entries]) => entries.length > 0);
  return (
    <Sheet title={t('keys.title')} onClose={onClose}>
      <div className="key-lists">
        {lists.map(([title, entries]) => (
          <KeyList key={title} title={title} entries={entries} />
        ))}
      </div>
    </Sheet>
  );
}
