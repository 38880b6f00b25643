import { Fragment, createElement, type ReactNode } from 'react';
import { PLAIN_TEXT, createFormatter, type Output } from '../../../locales/formatter';
import type { Locale } from '../../../locales/languages';
import type { Catalogue, Code, Paragraph, ParamsArgument } from '../../../locales/sentence';
import { sentence } from '../../game/sentence';
import { lookOf } from '../../game/text';

const ELEMENTS: Output<ReactNode> = {
  join: (parts) => createElement(Fragment, null, ...parts),
  tag: (name, content) => createElement(name, null, content),
  // Isolated, so that a name written right to left cannot reorder the words around it.
  playerName: (name) => createElement('bdi', null, name),
};

interface Spoken {
  readonly locale: Locale;
  readonly toText: (paragraph: Paragraph) => string;
  readonly toElements: (paragraph: Paragraph) => ReactNode;
}

let spoken: Spoken | undefined;
const listeners = new Set<() => void>();

function current(): Spoken {
  if (!spoken) throw new Error('Words were asked for before a language was loaded');
  return spoken;
}

/** Every word from now on is in this language. */
export function setLanguage(locale: Locale, catalogue: Catalogue): void {
  spoken = {
    locale,
    toText: createFormatter(locale, catalogue, PLAIN_TEXT, shownName),
    toElements: createFormatter(locale, catalogue, ELEMENTS, shownName),
  };
  for (const listener of listeners) listener();
}

export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Nothing, until the first catalogue has been loaded. */
export const loadedLocale = (): Locale | undefined => spoken?.locale;

export const currentLocale = (): Locale => current().locale;

export const toText = (paragraph: Paragraph): string => current().toText(paragraph);

/** For a sentence that has markup or a player's name in it. */
export const toElements = (paragraph: Paragraph): ReactNode => current().toElements(paragraph);

/** The text of an entry of the catalogue. */
export function t<C extends Code>(code: C, ...params: ParamsArgument<C>): string {
  return toText(sentence(code, ...params));
}

/** These travel and are stored in English, so that each player can be shown their own word. */
const DEFAULT_NAMES = ['Host', 'Guest', 'Player', 'Racer', 'Computer'] as const;

const lettersOf = (name: string): string => lookOf(name).replace(/\P{L}/gu, '');

/** Someone who calls themselves "You" is shown so that they cannot be taken for the player. */
export function shownName(name: string): string {
  const standIn = DEFAULT_NAMES.find((one) => one === name.replace(/( \d+)+$/, ''));
  if (standIn) return t(`default-name.${standIn}`) + name.slice(standIn.length);
  return lettersOf(name) === lettersOf(t('log.you')) ? t('player.named-you', { name }) : name;
}
