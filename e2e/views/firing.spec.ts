import { besides, corners } from '../../src/game/cell';
import { RULES } from '../../src/game/rules';
import { sentence } from '../../src/game/sentence';
import { expect, test } from '../support/fake-app';
import { at, battle } from './screens/match';
import { noticeOf } from './screens/notice';

test('a typo is explained and kept, and a cell is read however it is typed', async ({ app }) => {
  const target = app.textbox('Target');
  await app.show(battle());
  await target.fill('K3');
  await app.button('Fire').click();
  await expect(app.alert).toHaveText('That is off the board: rows are A to J.');
  await expect(target).toHaveValue('K3');

  await target.fill(' 10 j');
  await app.button('Fire').click();
  await app.expectIntents({ type: 'fire', cell: at('J10') });
  await expect(target).toBeEmpty();
  await expect(app.alert).toBeHidden();
});

test('nothing is fired while an answer is awaited, or out of turn', async ({ app }) => {
  await app.show(battle('', { state: 'AttackWait', aimed: at('A1') }));
  await app.click(at('J10'));
  await expect(app.alert).toBeHidden();

  await app.show(battle('A1'));
  await expect(app.log).toHaveText(['You A1 Miss']);
  await expect(app.cell('Enemy waters', at('A1'))).toHaveAccessibleName('A1, miss');
  await app.click(at('J9'));
  await app.type(at('J8'));
  await expect(app.alert).toHaveText('It is not your turn yet.');
  await app.expectIntents();
});

test('a shot that arrives leaves the draft and the focus alone', async ({ app }) => {
  const target = app.textbox('Target');
  await app.show(battle('A1'));
  await target.fill('J');
  await app.show(battle('A1 A7'));
  await expect(app.prompt).toContainText('You missed at A1. Grace missed at A7.');
  await expect(app.log).toHaveCount(2);
  await app.page.keyboard.type('1');
  await expect(target).toBeFocused();
  await expect(target).toHaveValue('J1');
});

test('a repeat is kept in the box, beside the reason for its refusal', async ({ app }) => {
  const match = battle('A1 A7');
  await app.show(match);
  await app.type(at('A1'));
  await app.show(match, noticeOf(sentence('move.repeat', { cell: 'A1' })));
  await expect(app.alert).toContainText('already fired at A1');
  await expect(app.textbox('Target')).toHaveValue('A1');

  await app.button('Dismiss').click();
  await app.expectIntents({ type: 'fire', cell: at('A1') }, { type: 'dismiss-notice' });
  await app.show(match);
  await expect(app.alert).toBeHidden();
});

test('a salvo counts its shots down, and tells the whole of the reply', async ({ app }) => {
  const show = (cells: string) => app.show(battle(cells, { rules: RULES.salvo }));
  await show('J1');
  await expect(app.prompt).toContainText('4 shots left. Pick');
  await show('J1 J2 H1 H2 H3');
  await expect(app.prompt).toContainText('They have 3 shots');
  await show('J1 J2 H1 H2 H3 A1 A2 A3');
  await expect(app.prompt).toContainText('Grace missed at A1, A2 and A3. 5 shots left.');
});

test('where ships may not touch, a hit gives away water, which is not fired at', async ({
  app,
}) => {
  const [boat, amidships] = [at('H2'), at('B2')];
  const marked = () => app.cellsNamed('Enemy waters', /^must be water$/);
  await app.show(battle('H2', { rules: RULES.russian }));
  await expect(app.prompt).toContainText('A hit earns another shot.');
  expect(await marked()).toEqual([...besides(boat), ...corners(boat)].sort((a, b) => a - b));

  await app.click(at('G1'));
  await expect(app.alert).toContainText('G1 must be water');
  await app.click(amidships);
  await app.expectIntents({ type: 'fire', cell: amidships });

  await app.show(battle('H2 B2', { rules: RULES.russian }));
  await expect(app.log).toHaveText([/Sank Patrol boat$/, /Hit$/]);
  expect(await marked()).toEqual(expect.arrayContaining([...corners(amidships)]));
});
