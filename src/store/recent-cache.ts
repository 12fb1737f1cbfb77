/** Keeps the answers that were last asked for, and shares one that is still on its way. */
export class RecentCache<Key, Value> {
  private readonly values = new Map<Key, Promise<Value>>();

  constructor(private readonly most: number) {}

  get(key: Key, load: () => Promise<Value>): Promise<Value> {
    const { values } = this;
    const value = values.get(key) ?? load();
    values.delete(key);
    values.set(key, value);
    // A read that failed is tried again.
    value.catch(() => values.delete(key));
    const [oldest = key] = values.keys();
    if (values.size > this.most) values.delete(oldest);
    return value;
  }

  clear(): void {
    this.values.clear();
  }
}
