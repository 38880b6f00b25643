import type { SavedFleetView } from '../../../machine/api/view';
import { t } from '../../text/language';

export function seenWarning({ seen, saved }: SavedFleetView): string | undefined {
  if (seen && saved?.seen && !saved.placed) {
    return t('setup.both-seen');
  }
  if (seen) return t('setup.seen');
  return saved?.seen ? t('setup.saved-seen') : undefined;
}
