/** Why what was typed is not a cell or a command. */
export const typingErrors = {
  'cell.empty': 'Type a cell, such as B7.',
  'cell.no-row': 'A cell needs a row letter, as in B7.',
  'cell.no-column': 'A cell needs a column number, as in B7.',
  'cell.several': 'Type one cell: one row letter and one column number, as in B7.',
  'cell.bad-row': 'That is off the board: rows are A to J.',
  'cell.other-alphabet': 'That letter is from another alphabet: rows are A to J.',
  'cell.bad-column': 'That is off the board: columns are 1 to 10.',

  'command.bad-row': 'Name a row from A to J, as in row B.',
  'command.bad-column': 'Name a column from 1 to 10, as in column 7.',
  'command.bad-count': 'Say how many shots, as in last 10.',
  'command.unknown': 'That is neither a cell nor a command. Type a cell, such as B7, or help.',
} as const;
