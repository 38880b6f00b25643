import type { Sentence } from '../../game/sentence';
import type { LabelledAddress } from '../../machine/api/view';
import { t, toText } from '../text/language';

export interface PhoneLink {
  readonly url: string;
  /** Tells it from the others. */
  readonly name: string;
  /** Where a browser has to be for the link to work. */
  readonly reach: 'anywhere' | 'network' | 'computer';
}

function reachOf({ code }: Sentence): PhoneLink['reach'] {
  if (code === 'address-label.server') return 'anywhere';
  return code === 'network.loopback' ? 'computer' : 'network';
}

/** The links worth offering. One that no phone can open is left out, unless there is no other. */
export function phoneLinks(links: readonly LabelledAddress[]): PhoneLink[] {
  const all = links.map(({ label, address }) => ({
    url: address,
    name: toText(label),
    reach: reachOf(label),
  }));
  const useful = all.filter(({ reach }) => reach !== 'computer');
  if (useful.length === 0) return all.slice(0, 1);
  return useful.map((link) =>
    useful.some((other) => other !== link && other.name === link.name)
      ? {
          ...link,
          name: t('phone.network-at', { name: link.name, host: new URL(link.url).hostname }),
        }
      : link,
  );
}
