/** What the player is writing, and what they have sent that is not yet in the log. */
interface Outbox {
  readonly draft: string;
  readonly pending: readonly string[];
  /** The draft came back after a notice, and has not been edited since. */
  readonly returned: boolean;
}

export type OutboxEvent =
  | { readonly type: 'typed' | 'sent'; readonly text: string }
  | { readonly type: 'logged'; readonly text: string; readonly whispered?: boolean }
  | { readonly type: 'noticed' };

export const EMPTY_OUTBOX: Outbox = { draft: '', pending: [], returned: false };

export function outboxAfter(outbox: Outbox, event: OutboxEvent): Outbox {
  const { draft, pending, returned } = outbox;
  switch (event.type) {
    case 'typed':
      return { draft: event.text, pending, returned: false };
    case 'sent':
      return { ...EMPTY_OUTBOX, pending: [...pending, event.text] };
    case 'logged': {
      // A private line is logged without the `@name:` that it was typed with.
      const isIt = (typed: string): boolean =>
        event.whispered ? typed.endsWith(event.text) : typed === event.text;
      // A notice does not say what it is about, so a line that came back may arrive after all.
      if (returned && isIt(draft)) return EMPTY_OUTBOX;
      // Lines are logged in order, so this one settles any that were sent before it.
      return { ...outbox, pending: pending.slice(pending.findIndex(isIt) + 1) };
    }
    case 'noticed':
      if (pending.length === 0) return outbox;
      return { draft: [...pending, draft].join(' ').trimEnd(), pending: [], returned: true };
  }
}
