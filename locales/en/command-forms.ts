/**
 * The ways to type each command, parted by `|`. A `_` stands for the row's letter or the number, which
 * `last` may do without. Case, accents, spaces and punctuation are ignored. These English forms are
 * understood in every language.
 */
export const commandForms = {
  'forms.help': 'help',
  'forms.fleet': 'fleet|my fleet',
  'forms.row': 'row _',
  'forms.column': 'column _|col _',
  'forms.my-row': 'my row _',
  'forms.my-column': 'my column _|my col _',
  'forms.last': 'last _|last _ shot|last _ shots',
} as const;
