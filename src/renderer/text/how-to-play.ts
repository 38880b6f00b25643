import { t } from './language';

export type Game = 'match' | 'race' | 'melee';

/** The whole game, in four steps. */
export const howToPlay = (game: Game): string[] => [
  t(`how-to-play.${game}.hide`),
  t(`how-to-play.${game}.fire`),
  t('how-to-play.sink'),
  t(`how-to-play.${game}.win`),
];
