import { Option } from 'commander';
import { LEVELS } from '../../game/computer/levels';
import { RULES_NAMES } from '../../game/rules';
import { wholeNumber } from './common';

export function levelOption(): Option {
  return new Option('--level <level>', 'how well it plays').choices(LEVELS).default('normal');
}

export function rulesOption(description: string): Option {
  return new Option('--rules <rules>', description).choices(RULES_NAMES).default('classic');
}

export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER));
}
