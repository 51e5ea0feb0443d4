/** Makes a queue in which tasks run one after another, whether or not the last one failed. */
export function newTaskQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/** Runs changes one after another, so that each starts from what the last one left. */
export const enqueue = newTaskQueue();
