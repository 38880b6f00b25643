import { spawn } from 'node:child_process';
import { expect, test } from '../support/match';
import { hostRace, hunt, say } from '../support/race';
import { CLI, endProcess } from '../support/shells';
import { takePicture } from './camera';

const RIVALS = { Grace: 'expert', Alan: 'normal', Barbara: 'hard', Edsger: 'easy' };

test('the middle of a race', async ({ openPlayer }) => {
  const ada = await openPlayer('Ada');
  const address = await hostRace(ada);
  const bots = Object.entries(RIVALS).map(([name, level]) => {
    const flags = ['--join', address, '--name', name, '--level', level, '--delay', '1500'];
    return spawn(process.execPath, [CLI, 'bot', ...flags], { stdio: 'ignore' });
  });

  try {
    await expect(ada.prompt).toContainText('5 racers');
    await ada.button('Start').click();
    await hunt(ada, 14);
    await say(ada, '@Grace: any luck?');
    await ada.textbox('Message').blur();
    await expect(ada.prompt).toContainText('Fire at will');
    await takePicture(ada.page, 'race');
  } finally {
    await Promise.all(bots.map((bot) => endProcess(bot, 'SIGKILL')));
  }
});
