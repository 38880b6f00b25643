/** What just happened and what to do next. A word in braces stands for a name. */
export interface Prompt {
  readonly headline: string;
  readonly tone: 'act' | 'wait' | 'good' | 'bad';
  readonly news: string;
  readonly advice: string;
}
