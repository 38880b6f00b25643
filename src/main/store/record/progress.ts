import { HABIT_GAMES } from '../../../game/habits';
import { succeed, type Result } from '../../../game/result';
import type { HabitsView, SkillPoint } from '../../../machine/api/history-view';
import { habitsOf, skillPointOf } from '../../../machine/history/progress';
import { newestFirst } from '../../../machine/history/record-list';
import { historySteps, readMatch } from './list';
import { recordId } from './records';

/** Gives nothing until the last step, so that a chart is never drawn from half of its games. */
export function* skillSteps(
  directory: string,
  ids: readonly string[],
): Generator<Result<SkillPoint[] | undefined>> {
  const points: SkillPoint[] = [];
  for (const id of ids) {
    const match = readMatch(directory, id);
    if (match) points.push(skillPointOf(match));
    yield succeed(undefined);
  }
  yield succeed(points);
}

/** History's index picks the matches. New files are read newest first, so the rest need not be waited for. */
export function readHabits(directory: string): Result<HabitsView> {
  let ids: string[] = [];
  for (const list of historySteps(directory)) {
    if (!list.ok) return list;
    const matches = newestFirst(list.value).records.filter(({ kind }) => kind === 'match');
    ids = matches.slice(0, HABIT_GAMES).map(({ id }) => id);
    if (ids.length === HABIT_GAMES) break;
  }
  const matches = ids.flatMap((id) => readMatch(directory, id) ?? []);
  // By the id that the app gave each, so that a copy of a file is not a second game.
  const distinct = new Map(matches.map((match) => [recordId(match), match]));
  return succeed(habitsOf([...distinct.values()]));
}
