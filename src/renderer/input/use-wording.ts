import type { Code } from '../../../locales/sentence';
import { sentence, type Sentence } from '../../game/sentence';
import { TOUCH_SCREEN } from './controls';
import { useMediaQuery } from './use-media-query';

/** What is said in place of each instruction that speaks of a mouse or of keys. */
const FOR_FINGERS: Partial<Record<Code, Sentence>> = {
  'cell.empty': sentence('touch.aim-first'),
  'gesture.turn': sentence('touch.turn'),
  'hint.fire': sentence('touch.hint'),
  'how-to-play.match.fire': sentence('touch.how-to-play.match'),
  'how-to-play.melee.fire': sentence('touch.how-to-play.melee'),
  'how-to-play.race.fire': sentence('touch.how-to-play.race'),
  'melee.arrange': sentence('touch.arrange'),
  'prompt.arrange': sentence('touch.arrange'),
  'prompt.pick': sentence('touch.pick'),
};

/** Words an instruction for touch, where a finger is the main pointer. */
export function useWording(): (instruction: Sentence) => Sentence {
  const isTouch = useMediaQuery(TOUCH_SCREEN);
  return (instruction) => (isTouch ? FOR_FINGERS[instruction.code] : undefined) ?? instruction;
}
