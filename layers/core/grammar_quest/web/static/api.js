// Calls to the server. URLs are relative, so that the pages also work under a stage prefix.

const TIMEOUT_MS = 30_000;
const LONGEST_PAUSE_MS = 5_000;
const TRY_LATER = [502, 503, 504];

/**
 * `key` is an Idempotency-Key, and `signal` hangs up.
 * @typedef {{body?: object, token?: string, key?: string, signal?: AbortSignal}} CallOptions
 */

/** A problem+json answer or, with the code `offline`, no answer at all. */
export class Problem extends Error {
  /** @param {{status?: number, code?: string, detail?: string}} problem */
  constructor({ status = 0, code, detail }) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  get isPassing() {
    const isThrottledByGateway = this.status === 429 && (this.code ?? "throttled") === "throttled";
    return this.code === "offline" || TRY_LATER.includes(this.status) || isThrottledByGateway;
  }
}

/** Whether the server refused with one of these statuses. */
export const isRefusal = (/** @type {unknown} */ error, /** @type {number[]} */ ...statuses) =>
  error instanceof Problem && statuses.includes(error.status);

/**
 * Resolves to the answer's JSON, or to a Blob for anything else.
 * @param {string} method
 * @param {string} path
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, { body, token, key, signal } = {}) {
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "Idempotency-Key": key }),
  };
  // Not `AbortSignal.any`, which phones from before 2024 lack.
  const line = new AbortController();
  const hangUp = () => line.abort();
  const timer = setTimeout(hangUp, TIMEOUT_MS);
  signal?.addEventListener("abort", hangUp);
  const request = { method, headers, body: JSON.stringify(body), signal: line.signal };
  let response, answer;
  try {
    response = await fetch(path, request);
    const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.blob());
  } catch (error) {
    throw new Problem({ code: "offline", detail: /** @type {Error} */ (error).message });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", hangUp);
  }
  if (response.ok) return answer;
  throw new Problem({ code: answer.code, detail: answer.detail ?? answer.message, status: response.status });
}

/**
 * Repeats `attempt` until the server is back, so it must be safe to repeat: a GET, or a POST with a key.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(problem: Problem) => void} [onTrouble]
 */
export async function insist(attempt, onTrouble = () => {}) {
  for (let wait = 500; ; wait = Math.min(wait * 2, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Problem && error.isPassing)) throw error;
      onTrouble(error);
      await pause(wait);
    }
  }
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A fresh Idempotency-Key. `crypto.randomUUID` is missing over plain HTTP, as on a school network. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
