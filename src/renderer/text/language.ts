import { Fragment, createElement, type ReactNode } from 'react';
import { en } from '../../../locales/en';
import { PLAIN_TEXT, createFormatter, type Output } from '../../../locales/formatter';
import type { Code, ParamsArgument } from '../../../locales/sentence';
import { sentence } from '../../game/sentence';
import { lookOf } from '../../game/text';

/** The window's language. No other file of the renderer knows which one that is. */
export const locale = 'en';

/** British English, like the catalogue, puts no comma before the last item of a list. */
export const listLocale = 'en-GB';

const ELEMENTS: Output<ReactNode> = {
  join: (parts) => createElement(Fragment, null, ...parts),
  tag: (name, content) => createElement(name, null, content),
  // Isolated, so that a name written right to left cannot reorder the words around it.
  playerName: (name) => createElement('bdi', null, name),
};

export const toText = createFormatter(locale, en, PLAIN_TEXT, shownName);

/** For a sentence that has markup or a player's name in it. */
export const toElements = createFormatter(locale, en, ELEMENTS, shownName);

const lettersOf = (name: string): string => lookOf(name).replace(/\P{L}/gu, '');

/** Someone who calls themselves "You" is shown so that they cannot be taken for the player. */
export function shownName(name: string): string {
  return lettersOf(name) === lettersOf(t('log.you')) ? t('player.named-you', { name }) : name;
}

/** The text of an entry of the catalogue. */
export function t<C extends Code>(code: C, ...params: ParamsArgument<C>): string {
  return toText(sentence(code, ...params));
}
