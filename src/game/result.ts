import type { Code, ParamsArgument } from '../../locales/sentence';
import { sentence, type Sentence } from './sentence';

/** An expected failure. Programs test its code, and people read it as a sentence. Only bugs throw. */
export interface Failure extends Sentence {
  readonly ok: false;
}

export interface Success<Value> {
  readonly ok: true;
  readonly value: Value;
}

export type Result<Value> = Success<Value> | Failure;

export function succeed<Value>(value: Value): Success<Value> {
  return { ok: true, value };
}

export function fail<C extends Code>(code: C, ...params: ParamsArgument<C>): Failure {
  return failWith(sentence(code, ...params));
}

/** For a sentence that was chosen elsewhere. */
export function failWith(why: Sentence): Failure {
  return { ...why, ok: false };
}
