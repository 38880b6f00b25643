import { Bot, Flag, LogIn, RadioTower, Swords, Users, type LucideIcon } from 'lucide-react';
import { useId, type ComponentType, type ReactNode } from 'react';
import { LEVELS } from '../../../game/computer/levels';
import type { Intent } from '../../../machine/api/intent';
import { usePreference } from '../../store/use-preferences';
import { t } from '../../text/language';
import { levelLabel } from '../../text/rules';
import { IntentButton } from '../../ui/intent-button';
import { SegmentedControl } from '../../ui/segmented-control';
import './ways-to-play.css';

interface Way {
  /** Its words are `way.ID.name` and `way.ID.text` in the catalogue. */
  readonly id: string;
  readonly Icon: LucideIcon;
  /** Of its tile, as an angle on the colour wheel. */
  readonly hue: number;
  readonly intent: Intent;
  /** What is chosen before it starts. */
  readonly Options?: ComponentType;
}

function LevelChoice(): ReactNode {
  const [level, setLevel] = usePreference('level');
  return (
    <SegmentedControl
      label={t('home.level')}
      choices={LEVELS}
      nameOf={levelLabel}
      value={level}
      onChange={setLevel}
    />
  );
}

/** There is room for no more than these six. */
const WAYS = [
  { id: 'computer', Icon: Bot, hue: 41, intent: { type: 'play-computer' }, Options: LevelChoice },
  { id: 'two-players', Icon: Users, hue: 85, intent: { type: 'open-two-players' } },
  { id: 'host', Icon: RadioTower, hue: 199, intent: { type: 'host' } },
  { id: 'join', Icon: LogIn, hue: 150, intent: { type: 'open-join' } },
  { id: 'melee', Icon: Swords, hue: 355, intent: { type: 'open-melee' } },
  { id: 'race', Icon: Flag, hue: 275, intent: { type: 'open-race' } },
] as const satisfies readonly Way[];

function Tile({ id, Icon, hue, intent, Options }: Way & (typeof WAYS)[number]): ReactNode {
  const description = useId();
  const [level] = usePreference('level');
  const learns = id === 'computer' && level === 'expert';
  return (
    <li className="way" style={{ color: `hsl(${String(hue)} 90% 72%)` }}>
      <IntentButton intent={intent} className="display" aria-describedby={description}>
        <Icon /> {t(`way.${id}.name`)}
      </IntentButton>
      <p id={description}>{t(learns ? 'expert-memory.learns' : `way.${id}.text`)}</p>
      {Options && <Options />}
    </li>
  );
}

export function WaysToPlay(): ReactNode {
  return (
    <ul className="ways" aria-label={t('home.ways')}>
      {WAYS.map((way) => (
        <Tile key={way.id} {...way} />
      ))}
    </ul>
  );
}
