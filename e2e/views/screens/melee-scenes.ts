import type { MeleeView } from '../../../src/machine/api/melee-view';
import type { Scene } from './catalogue';
import { lobby, played, seenBy } from './melee';
import { OPEN_ROOM, invitation } from './menus';

const CHEAT = { why: 'cheated', cheat: { kind: 'two-messages' } } as const;

export function meleeScenes(): Scene[] {
  const [six, over] = [played(6, 10), played(6, Infinity)];
  const winner = over.ending && 'winners' in over.ending ? over.ending.winners[0] : undefined;
  const late: MeleeView = {
    ...played(6, 10, { 2: CHEAT, 3: { why: 'left' } }),
    ...{ state: 'Answering', pick: 99, secondsToPick: undefined },
    waiting: { for: 'answers', from: ['Grace', 'W'.repeat(24)], secondsLeft: 12 },
  };
  return [
    { name: 'empty lobby', sign: 'two more players', screen: lobby(1) },
    {
      name: 'full lobby',
      sign: 'Waiting for Grace',
      screen: lobby(6, { state: 'Ready', waiting: { for: 'ready', from: ['Grace', 'ليلى'] } }),
    },
    {
      name: 'open room',
      sign: 'Your room is open',
      screen: lobby(3, { invitation: invitation(OPEN_ROOM, { status: 'closed' }) }),
    },
    { name: 'three', sign: 'Pick a cell', screen: played(3, 16) },
    { name: 'six', sign: 'Pick a cell', screen: six },
    {
      name: 'enlarged',
      sign: 'Grace’s fleet',
      screen: six,
      open: (app) => app.page.locator('.fleet-tile', { hasText: 'Grace' }).click(),
    },
    { name: 'late, and a cheat', sign: 'in 12 seconds', screen: late },
    { name: 'watching', sign: 'Watching', screen: played(6, 20) },
    { name: 'podium', sign: 'You came', screen: seenBy(winner === 0 ? 1 : 0, over) },
    { name: 'victory', sign: 'You came 1st', screen: seenBy(winner ?? 0, over) },
    {
      name: 'no result',
      sign: 'Nobody is at fault',
      screen: { ...six, state: 'Over', ending: { result: 'none', why: 'lost-moves' } },
    },
    {
      name: 'left behind',
      sign: 'played on without you',
      screen: { ...six, state: 'Over', ending: { result: 'none', why: 'left-behind' } },
    },
  ];
}
