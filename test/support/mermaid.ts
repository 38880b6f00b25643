import type { AnyStateNode } from 'xstate';

const nameOf = (node: AnyStateNode) => node.path.join('_');

function transitionsOf(node: AnyStateNode) {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
}

/** `and`, `or` and `not` keep their name and their operands on the function that they return. */
function describeGuard(guard): string {
  if (typeof guard === 'string') return guard;
  if (guard.params) return `${guard.type}(${guard.params})`;
  const operands = guard.guards.map(describeGuard);
  return guard.name === 'not' ? `not ${operands[0]}` : operands.join(` ${guard.name} `);
}

function labelOf({ eventType, guard }) {
  const event = eventType.startsWith('xstate.after') ? 'time-out' : eventType;
  return [event, guard && `[${describeGuard(guard)}]`].filter(Boolean).join(' ');
}

const statesIn = (parent: AnyStateNode): AnyStateNode[] =>
  Object.values(parent.states).flatMap((node) => [node, ...statesIn(node)]);

const leaves = ({ source, target }) =>
  !!target && target[0] !== source && !statesIn(source).includes(target[0]);

/** One arrow for each pair of states. */
function linesOf(parent: AnyStateNode): string[] {
  const lines = [`[*] --> ${nameOf(parent.initial.target[0])}`];
  const arrows = new Map<string, string[]>();
  for (const node of Object.values(parent.states)) {
    const name = nameOf(node);
    if (name !== node.key) lines.push(`state "${node.key}" as ${name}`);
    if (node.type === 'compound') {
      lines.push(`state ${name} {`, ...linesOf(node).map((line) => `  ${line}`), '}');
    }
    for (const transition of transitionsOf(node).filter(leaves)) {
      const arrow = `${name} --> ${nameOf(transition.target[0])}`;
      arrows.set(arrow, [...(arrows.get(arrow) ?? []), labelOf(transition)]);
    }
  }
  return [...lines, ...[...arrows].map(([arrow, labels]) => `${arrow}: ${labels.join(', ')}`)];
}

/** The events that a state takes without being left, which would only clutter the diagram. */
function takenWithin(node: AnyStateNode): string[] {
  const labels = transitionsOf(node)
    .filter((transition) => !leaves(transition))
    .map((transition) => {
      const target = transition.target?.[0];
      return `${labelOf(transition)}${target && target !== node ? ` (to ${target.key})` : ''}`;
    });
  const where = node.parent ? node.key : 'any state';
  return labels.length > 0 ? [`%% In ${where}: ${labels.join(', ')}`] : [];
}

const fileOf = (lines: string[]) =>
  `${['stateDiagram-v2', '%% Drawn from the code by test/docs.test.ts.', ...lines].join('\n  ')}\n`;

/** A chart, or one state of it, as a Mermaid file. */
export function draw(top: AnyStateNode) {
  return fileOf([
    '%% A guard is in square brackets. An arrow with no event is taken as soon as its guard holds.',
    ...linesOf(top),
    '%% The events that a state takes without being left:',
    ...[...statesIn(top), top].flatMap(takenWithin),
  ]);
}

/** An automaton's table as a Mermaid file. It starts in the first row, and ends in what has none. */
export function drawAutomaton(table: Record<string, Record<string, string>>) {
  // Mermaid would read a colon or a hyphen as its own syntax.
  const arrows = Object.entries(table).flatMap(([state, row]) =>
    [...new Set(Object.values(row))].map((next) => {
      const symbols = Object.keys(row).filter((symbol) => row[symbol] === next);
      return `${state} --> ${next.replaceAll('-', '_')}: ${symbols.join(', ').replace(':', 'colon')}`;
    }),
  );
  return fileOf([`[*] --> ${Object.keys(table)[0]}`, ...arrows]);
}
