import { ApiError } from "./api.js";

/** Runs one piece of work at a time. Starting another aborts it, so a late reply is never used. */
export class Latest {
  /** @type {AbortController | undefined} */
  #running;
  #onBusy;

  /** @param {(busy: boolean) => void} [onBusy] */
  constructor(onBusy = () => {}) {
    this.#onBusy = onBusy;
  }

  /**
   * @template Result
   * @param {(signal: AbortSignal) => Promise<Result>} work
   * @param {(result: Result) => void} onResult
   * @param {(error: ApiError) => void} onError
   */
  async run(work, onResult, onError) {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    this.#onBusy(true);
    try {
      const result = await work(signal);
      if (!signal.aborted) onResult(result);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ApiError) return onError(error);
      onError(new ApiError({ detail: "The page could not make sense of the server's reply." }));
      throw error;
    } finally {
      if (!signal.aborted) this.cancel();
    }
  }

  cancel() {
    this.#running?.abort();
    this.#running = undefined;
    this.#onBusy(false);
  }
}
