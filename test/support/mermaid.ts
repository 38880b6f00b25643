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
      return `\`${labelOf(transition)}\`${target && target !== node ? ` (to \`${target.key}\`)` : ''}`;
    });
  const where = node.parent ? `\`${node.key}\`` : 'any state';
  return labels.length > 0 ? [`- In ${where}: ${labels.join(', ')}`] : [];
}

/** A chart, or one state of it, as Mermaid and a list. */
export function draw(top: AnyStateNode) {
  const diagram = ['stateDiagram-v2', ...linesOf(top).map((line) => `  ${line}`)];
  const within = [...statesIn(top), top].flatMap(takenWithin);
  return ['```mermaid', ...diagram, '```', '', ...within].join('\n');
}
