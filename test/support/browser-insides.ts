import { decompress } from 'fzstd';
import type { Page, Worker } from 'playwright-core';
import { expect } from 'vitest';

/** The page's workers with this role. */
export async function workersOf(page: Page, role: 'coordinator' | 'scanner'): Promise<[Worker, ...Worker[]]> {
  const find = async (): Promise<Worker[]> => {
    const workers = page.workers();
    const names = await Promise.all(workers.map((worker) => worker.evaluate(() => self.name)));
    return workers.filter((_, index) => names[index] === `holdup-${role}`);
  };
  await expect.poll(find).not.toHaveLength(0);
  return (await find()) as [Worker, ...Worker[]];
}

/** Makes this tab's reading of files wait after some bytes, as on a stalled disk. Answers with the way to go on. */
export async function stallReading(page: Page, afterBytes: number): Promise<() => Promise<void>> {
  const [coordinator] = await workersOf(page, 'coordinator');
  await coordinator.evaluate((limit) => {
    const released = new Promise((resolve) => addEventListener('release', resolve));
    const { arrayBuffer, stream } = Blob.prototype;
    let bytes = 0;
    Blob.prototype.arrayBuffer = async function () {
      if ((bytes += this.size) > limit) await released;
      return arrayBuffer.call(this);
    };
    Blob.prototype.stream = function () {
      const stalling = new TransformStream({
        async transform(chunk, controller) {
          for (let at = 0; at < chunk.length; at += 2 ** 16) {
            const piece = chunk.subarray(at, at + 2 ** 16);
            if ((bytes += piece.length) > limit) await released;
            controller.enqueue(piece);
          }
        },
      });
      return stream.call(this).pipeThrough(stalling);
    };
  }, afterBytes);
  return () => coordinator.evaluate(() => void dispatchEvent(new Event('release')));
}

/** The keys of every object store. */
export function storedKeys(page: Page): Promise<Record<string, unknown[]>> {
  return readDatabase(page, 'getAllKeys');
}

/** Every stored value as one text, with compressed bytes unpacked. */
export async function storedText(page: Page): Promise<string> {
  return JSON.stringify(await readDatabase(page, 'getAll'), (_key, value: unknown) =>
    value instanceof Uint8Array ? new TextDecoder().decode(decompress(value)) : value,
  );
}

function readDatabase(page: Page, how: 'getAll' | 'getAllKeys'): Promise<Record<string, unknown[]>> {
  return page.evaluate(async (method) => {
    const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await resultOf(indexedDB.open('holdup'));
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names);
    const rows = await Promise.all(names.map((name) => resultOf(transaction.objectStore(name)[method]())));
    database.close();
    return Object.fromEntries(names.map((name, index) => [name, rows[index] ?? []]));
  }, how);
}
