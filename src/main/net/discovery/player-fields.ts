import { listedMeleeSchema, type ListedMelee } from '../../../machine/protocol/melee-listing';
import { listedRaceSchema, type ListedRace } from '../../../machine/protocol/race-listing';

// The keys of a TXT record that say who is in a race or a melee.

type Fields = Record<string, string | number>;

const numbered = (prefix: string, names: readonly string[]): Fields =>
  Object.fromEntries(names.map((name, index) => [`${prefix}${String(index + 1)}`, name]));

function namesIn(fields: Fields, pattern: RegExp): unknown[] {
  const keys = Object.keys(fields).filter((key) => pattern.test(key));
  return keys.sort().map((key) => fields[key]);
}

export function raceFields({ racers, round, names }: ListedRace): Fields {
  return { racers, round, ...numbered('racer', names) };
}

export function raceIn(fields: Fields): ListedRace | undefined {
  const names = namesIn(fields, /^racer\d$/);
  const race = { racers: Number(fields.racers), round: Number(fields.round), names };
  return listedRaceSchema.safeParse(race).data;
}

export function meleeFields({ tag, players, playing, names }: ListedMelee): Fields {
  return { tag, players, playing: Number(playing), ...numbered('player', names) };
}

export function meleeIn(fields: Fields): ListedMelee | undefined {
  const { tag, players, playing } = fields;
  const names = namesIn(fields, /^player\d$/);
  const melee = { tag, players: Number(players), playing: playing === '1', names };
  return listedMeleeSchema.safeParse(melee).data;
}
