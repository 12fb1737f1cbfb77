/** A worker hears messages only between tasks, so long work has to end its task now and then. */
export class Pauses {
  private busySinceMs = performance.now();

  constructor(private readonly everyMs: number) {}

  get isDue(): boolean {
    return performance.now() - this.busySinceMs > this.everyMs;
  }

  async take(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    this.busySinceMs = performance.now();
  }
}
