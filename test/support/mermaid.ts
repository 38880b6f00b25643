import type { AnyStateMachine, AnyStateNode } from 'xstate';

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

/** One arrow for each pair of states. An event that stays in its state is a loop. */
function linesOf(parent: AnyStateNode): string[] {
  const lines = [`[*] --> ${nameOf(parent.initial.target[0])}`];
  const arrows = new Map<string, string[]>();
  for (const node of Object.values(parent.states)) {
    const name = nameOf(node);
    if (node.path.length > 1) lines.push(`state "${node.key}" as ${name}`);
    if (node.type === 'compound') {
      lines.push(`state ${name} {`, ...linesOf(node).map((line) => `  ${line}`), '}');
    }
    for (const transition of transitionsOf(node)) {
      const target = transition.target?.[0];
      if (!target && node.type === 'compound') continue;
      const arrow = `${name} --> ${nameOf(target ?? node)}`;
      arrows.set(arrow, [...(arrows.get(arrow) ?? []), labelOf(transition)]);
    }
  }
  return [...lines, ...[...arrows].map(([arrow, labels]) => `${arrow}: ${labels.join(', ')}`)];
}

/** A chart as Mermaid, followed by the events that it takes in any state. */
export function draw(chart: AnyStateMachine) {
  const anywhere = transitionsOf(chart.root).map((transition) => {
    const target = transition.target?.[0];
    return `\`${labelOf(transition)}\`${target ? ` (to \`${target.key}\`)` : ''}`;
  });
  const diagram = ['stateDiagram-v2', ...linesOf(chart.root).map((line) => `  ${line}`)];
  return ['```mermaid', ...diagram, '```', '', `In any state: ${anywhere.join(', ')}.`].join('\n');
}
