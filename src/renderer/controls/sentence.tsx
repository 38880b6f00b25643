import { Fragment, type ReactNode } from 'react';

interface SentenceProps {
  /** Wording in which `{opponent}` stands for the name. */
  text: string;
  opponent: string;
}

/** Isolates the name, so that one written right to left cannot reorder the words around it. */
export function Sentence({ text, opponent }: SentenceProps): ReactNode {
  return text.split('{opponent}').map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <bdi>{opponent}</bdi>}
      {part}
    </Fragment>
  ));
}
