import { Subscribers } from './subscribers';

/** Tells its subscribers of a value once for any number of changes, and only if its JSON differs. */
export class Publisher<Value> extends Subscribers<Value> {
  private published = '';
  private isDue = false;

  /** `defer` chooses how long changes are gathered before the value is read. */
  constructor(
    private readonly read: () => Value,
    private readonly defer: (task: () => void) => void,
  ) {
    super();
  }

  readonly publish = (): void => {
    if (this.isDue) return;
    this.isDue = true;
    this.defer(() => {
      this.isDue = false;
      const value = this.read();
      const json = JSON.stringify(value);
      if (json === this.published) return;
      this.published = json;
      this.notify(value);
    });
  };
}
