import type { ReactNode } from 'react';
import { splitOnNames, type Names } from '../text/format';

/** Isolates each name, so that one written right to left cannot reorder the words around it. */
export function TextWithNames({ text, ...names }: Names & { text: string }): ReactNode {
  return splitOnNames(text, names).map((part, index) =>
    index % 2 === 0 ? part : <bdi key={index}>{part}</bdi>,
  );
}
