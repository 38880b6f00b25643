import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../test/simulation/clock';
import { openingMelee } from './chart';
import { actFor, explainRefusal } from './moves';
import { meleeReducer } from './reducer';

function chatter() {
  const clock = new SimulatedClock();
  const names = ['Ada', 'Bo'].map((name) => ({ key: name.toLowerCase(), name }));
  let state = openingMelee('ada');
  const say = (text: string) => {
    const act = actFor({ type: 'say', text }, state, { clock }, { names });
    if (!act.ok) return act.code;
    const step = meleeReducer.act(state, act.value);
    if (!step) return explainRefusal(act.value, state).code;
    state = step.state;
    return state.context.saying;
  };
  return { clock, say };
}

test('a line that starts with a name is for that member alone', () => {
  const { say } = chatter();
  expect(say('@bo: try B7')).toMatchObject({ text: 'try B7', to: 'Bo', toKey: 'bo' });
  expect(say('@Ada: hello')).toBe('whisper.no-such-player');
});

test('lines that come too fast are refused here, before the others would drop them', () => {
  const { clock, say } = chatter();
  for (let line = 0; line < 20; line++) expect(say('hi')).toMatchObject({ text: 'hi' });
  expect(say('hi')).toBe('melee-error.chat-too-fast');
  clock.run(11_000);
  expect(say('hi')).toMatchObject({ text: 'hi' });
});
