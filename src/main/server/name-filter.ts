import { RegExpMatcher, englishDataset, englishRecommendedTransformers } from 'obscenity';
import { foldTyped } from '../../game/text';
import type { Listing } from '../net/relay/frame';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Both of a listing's words are shown to strangers. Only English is known. */
export function isOffensive({ name, rules }: Listing): boolean {
  return [name, rules].some((text) => matcher.hasMatch(foldTyped(text)));
}
