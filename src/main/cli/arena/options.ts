import type { Level } from '../../../game/computer/levels';
import type { RulesName } from '../../../game/rules';
import type { PlayerOptions } from '../player/flags';

export interface ArenaOptions extends PlayerOptions {
  readonly level: Level;
  readonly vs?: Level;
  readonly rules: RulesName;
  readonly fleets?: string;
  readonly games?: number;
  readonly learn?: true;
  readonly seed?: number;
  readonly json?: true;
}
