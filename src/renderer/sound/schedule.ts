import { FLIGHT, SOUNDS, type Cue } from './definitions';

/** Gives each cue the time at which it begins, in seconds on the same clock as `now`. */
export type Schedule = (cue: Cue, now: number) => number;

/** A shot and its answer keep time with the picture, whatever else is sounding. Remarks wait. */
export function createSchedule(): Schedule {
  let landing = 0;
  let pause = 0;
  return (cue, now) => {
    const { role, beat } = SOUNDS[cue];
    const time = Math.max(now, { shot: 0, signal: 0, answer: landing, remark: pause }[role]);
    if (role === 'shot') landing = time + FLIGHT;
    pause = Math.max(pause, time + beat);
    return time;
  };
}
