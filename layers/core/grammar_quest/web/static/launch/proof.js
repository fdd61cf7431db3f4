// Keeps a login's proof while the browser is away at the platform. Only this browser can get it back.
//
// No one place works in every frame. Safari blocks cookies, Chrome blocks storage, and Moodle keeps nothing for us.

/** @typedef {{target: string, origin: string} | null} PlatformStorage */
/** @typedef {{put(key: string, value: string): unknown, get(key: string): unknown}} Place */

const LOGIN_SECONDS = 600;
/** Canvas's mobile apps offer storage, and never answer. */
const PATIENCE_MS = 1500;

/** @type {Place} */
const tab = {
  put: (key, value) => (value ? sessionStorage.setItem(key, value) : sessionStorage.removeItem(key)),
  get: (key) => sessionStorage.getItem(key),
};

/** @type {Place} */
const cookie = {
  put(key, value) {
    const life = value ? LOGIN_SECONDS : 0;
    // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no cookie store.
    document.cookie = `__Host-${key}=${value}; Max-Age=${life}; Path=/; Secure; SameSite=None; Partitioned`;
  },
  get: (key) => new URLSearchParams(document.cookie.replaceAll("; ", "&")).get(`__Host-${key}`),
};

/** @type {(storage: NonNullable<PlatformStorage>) => Place} */
const platform = (storage) => ({
  put: (key, value) => tell(storage, { subject: "lti.put_data", key, value: value || null }),
  get: async (key) => (await tell(storage, { subject: "lti.get_data", key })).value,
});

/** @param {PlatformStorage} storage */
const places = (storage) => (storage && self !== top ? [platform(storage), tab, cookie] : [tab, cookie]);

/** @param {string} state */
const keyOf = (state) => `grammar-quest-${state.slice(0, 32)}`;

/**
 * Resolves to false if nowhere keeps it.
 * @type {(state: string, proof: string, storage: PlatformStorage) => Promise<boolean>}
 */
export async function keepProof(state, proof, storage) {
  for (const place of places(storage)) {
    try {
      await place.put(keyOf(state), proof);
      if ((await place.get(keyOf(state))) === proof) return true;
    } catch {}
  }
  return false;
}

/** @type {(state: string, storage: PlatformStorage) => Promise<string | null>} */
export async function takeProof(state, storage) {
  for (const place of places(storage).reverse()) {
    try {
      const proof = await place.get(keyOf(state));
      if (!proof) continue;
      Promise.resolve(place.put(keyOf(state), "")).catch(() => {});
      return String(proof);
    } catch {}
  }
  return null;
}

/**
 * @param {NonNullable<PlatformStorage>} storage
 * @param {{subject: string} & Record<string, unknown>} message
 * @returns {Promise<{value?: string}>}
 */
function tell({ target, origin }, message) {
  const id = String(Math.random());
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return new Promise((resolve, reject) => {
    /** @param {MessageEvent} answer */
    const hear = ({ origin: from, data }) => {
      if (from !== origin || data?.message_id !== id || data.subject !== `${message.subject}.response`) return;
      if (data.error) reject(data.error);
      else resolve(data);
    };
    addEventListener("message", hear, { signal });
    signal.addEventListener("abort", reject);
    const frame = target === "_parent" ? parent : Reflect.get(parent.frames, target);
    frame.postMessage({ ...message, message_id: id }, origin);
  });
}
