/** Something that says when to look at it again. `subscribe` returns its own undoing. */
export interface Subscribable {
  subscribe(listener: () => void): () => void;
}

export class Subscribers<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  readonly add = (listener: (news: News) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  notify(news: News): void {
    for (const listener of this.listeners) listener(news);
  }

  clear(): void {
    this.listeners.clear();
  }
}
