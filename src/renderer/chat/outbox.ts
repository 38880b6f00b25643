/** What the player is writing, and what they have sent that is not yet in the log. */
export interface Outbox {
  readonly draft: string;
  readonly pending: readonly string[];
  /** The draft came back after a notice, and has not been edited since. */
  readonly returned: boolean;
}

export type OutboxEvent =
  | { readonly type: 'typed' | 'sent' | 'logged'; readonly text: string }
  | { readonly type: 'noticed' };

export const EMPTY_OUTBOX: Outbox = { draft: '', pending: [], returned: false };

export function outboxAfter(outbox: Outbox, event: OutboxEvent): Outbox {
  const { draft, pending, returned } = outbox;
  switch (event.type) {
    case 'typed':
      return { draft: event.text, pending, returned: false };
    case 'sent':
      return { ...EMPTY_OUTBOX, pending: [...pending, event.text] };
    case 'logged':
      // A notice does not say what it is about, so a line that came back may arrive after all.
      if (returned && draft === event.text) return EMPTY_OUTBOX;
      // Lines are logged in order, so this one settles any that were sent before it.
      return { ...outbox, pending: pending.slice(pending.indexOf(event.text) + 1) };
    case 'noticed':
      if (pending.length === 0) return outbox;
      return { draft: [...pending, draft].join(' ').trimEnd(), pending: [], returned: true };
  }
}
