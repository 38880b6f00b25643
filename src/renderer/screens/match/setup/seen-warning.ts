import type { SavedFleetView } from '../../../../machine/api/view';

export function seenWarning({ seen, saved }: SavedFleetView): string | undefined {
  if (seen && saved?.seen && !saved.placed) {
    return 'This opponent has seen both this fleet and your saved one.';
  }
  if (seen) return 'This opponent has seen this fleet before.';
  return saved?.seen ? 'This opponent has seen your saved fleet.' : undefined;
}
