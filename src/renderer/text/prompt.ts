import type { Paragraph, Sentence } from '../../game/sentence';

/** What just happened and what to do next. */
export interface Prompt {
  readonly headline: Sentence;
  readonly tone: 'act' | 'wait' | 'good' | 'bad';
  readonly news: Paragraph;
  readonly advice: Paragraph;
}
