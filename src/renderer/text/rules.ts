import type { Level } from '../../game/computer/levels';
import { RACE } from '../../game/race';
import type { Rules, RulesName } from '../../game/rules';
import { sentence, type Sentence } from '../../game/sentence';
import { capitalised, formatCount, formatList } from './format';
import { t, toText } from './language';

export function rulesTitle(name: RulesName | typeof RACE): string {
  return name === RACE ? t('race.title') : t(`rules.title.${name}`);
}

/** For a name that stands alone, as on a button or in a table. */
export const levelLabel = (level: Level): string => capitalised(t(`level.${level}`));

export const rulesLabel = (name: RulesName): string => capitalised(t(`rules.name.${name}`));

export const describeFleet = ({ ships, touching }: Rules): Sentence[] => [
  sentence('rules.fleet', {
    ships: ships.length,
    lengths: formatList(ships.map(({ length }) => formatCount(length))),
  }),
  sentence(touching ? 'rules.touching' : 'rules.no-touching'),
];

export const describeRules = (rules: Rules): string =>
  toText([...describeFleet(rules), sentence(`rules.turn.${rules.turn}`)]);
