import { formatCell } from '../../game/cell';
import { digest, type Answer, type Hex, type ShipOpening } from '../../game/commitment';
import { remembered } from '../../game/remembered';
import { formatPlacement } from '../../game/ship';
import type { MeleeTerms, UnsignedMessage } from './melee-message';

// melee.proto spells out each of these texts.

const shipText = (ship: ShipOpening): string => `${formatPlacement(ship)}:${ship.salt}`;

function answerText(answer: Answer): string {
  const text = `${formatCell(answer.cell)}:${answer.result}:${answer.salt}`;
  if (answer.result !== 'sunk') return text;
  return `${text}:${String(answer.ship.index)}:${shipText(answer.ship)}`;
}

function bodyWords(body: UnsignedMessage['body']): string[] {
  switch (body.type) {
    case 'fleet':
      return [body.commitment.cells.join(), body.commitment.ships.join()];
    case 'pick':
      return [body.commitment];
    case 'open':
      return [formatCell(body.cell), body.salt];
    case 'answers':
      return [body.answers.map(answerText).join()];
    case 'reveal':
      return [body.reveal.cellSalts.join(), body.reveal.ships.map(shipText).join()];
    case 'vote':
      return [body.out.join()];
    case 'quit':
      return [String(body.from)];
    case 'pass':
    case 'done':
      return [];
  }
}

/** What its author signs. It leaves the signature out, so only the author can make a second id. */
export const messageId = remembered((message: UnsignedMessage): Hex => {
  const { melee, author, round, players, seen, body } = message;
  const head = [melee, String(author), String(round), players.join(), seen.join()];
  return digest('battleship.v1.melee.message', ...head, body.type, ...bodyWords(body));
});

export function meleeId({ number, players }: MeleeTerms): Hex {
  const each = players.map(({ key, entry, total, computer = 'person', name }) =>
    digest('battleship.v1.melee.player', key, String(entry), String(total), computer, name),
  );
  return digest('battleship.v1.melee', String(number), ...each);
}
