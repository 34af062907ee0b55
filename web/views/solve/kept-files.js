// Keeps the files of saved drafts in IndexedDB, since localStorage has no room for a large grid.
import { LARGEST_COPY } from "./grid-file.js";

/**
 * @typedef {import("./grid-file.js").GridFile} GridFile
 * @typedef {import("./grid-file.js").Stub} Stub
 */

const DATABASE = "gridsolve";
const VERSION = 1;
const STORE = "files";
/** For the files of one entry of the saved work. */
const MAX_BYTES = 128 * 1024 * 1024;

/** @param {number} bytes */
const mebibytes = (bytes) => `${bytes / 2 ** 20} MiB`;

const TOO_LARGE = `it is larger than ${mebibytes(LARGEST_COPY)}`;
const TOO_OLD = "newer grids have taken its room";
const REFUSED = "the browser's storage is blocked or full";

/**
 * The last change that was asked for. Each read and change waits for it.
 * @type {Promise<unknown>}
 */
let changing = Promise.resolve();

/**
 * @template Value
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<Value>} act
 * @returns {Promise<Value | undefined>} Nothing, if the browser does not allow it.
 */
async function withStore(mode, act) {
  /** @type {IDBDatabase | undefined} */
  let database;
  try {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    database = opening.result;
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    // When the disk is full, the request succeeds and only its transaction fails.
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/**
 * Older saved work has one file for each entry, under the entry's own name.
 * @param {string} entry
 * @param {Stub} stub
 */
const keyOf = (entry, { id }) => (id ? `${entry}/${id}` : entry);

/**
 * @param {string} entry
 * @param {Stub[]} stubs The newest is last.
 * @returns {Set<string>} The keys of the newest files, as many as there is room for.
 */
function keysToKeep(entry, stubs) {
  const keys = new Set();
  let room = MAX_BYTES;
  for (const stub of stubs.toReversed()) {
    if (stub.size > LARGEST_COPY || keys.has(keyOf(entry, stub))) continue;
    if ((room -= stub.size) < 0) break;
    keys.add(keyOf(entry, stub));
  }
  return keys;
}

/**
 * @param {string} entry
 * @param {Stub[]} stubs
 * @param {GridFile[]} files
 */
async function update(entry, stubs, files) {
  const wanted = keysToKeep(entry, stubs);
  const keys = ((await withStore("readonly", (store) => store.getAllKeys())) ?? []).map(String);
  for (const key of keys) {
    const isUnwanted = `${key}/`.startsWith(`${entry}/`) && !wanted.has(key);
    if (isUnwanted) await withStore("readwrite", (store) => store.delete(key));
  }
  for (const file of files.toReversed()) {
    const key = keyOf(entry, file.stub);
    if (wanted.has(key)) {
      const put = () => withStore("readwrite", (store) => store.put(file.content, key));
      file.whyNotKept = keys.includes(key) || (await put()) ? undefined : REFUSED;
    } else {
      file.whyNotKept = file.stub.size > LARGEST_COPY ? TOO_LARGE : TOO_OLD;
    }
  }
}

/**
 * Makes the store agree with an entry of the saved work, and sets `whyNotKept` of each file.
 * @param {string} entry
 * @param {Stub[]} stubs All that the entry has, from any tab. The newest is last.
 * @param {GridFile[]} files Those whose content this tab has.
 */
export function keepFiles(entry, stubs, files) {
  changing = changing.then(() => update(entry, stubs, files));
  return changing;
}

/**
 * @param {string} entry
 * @param {Stub} stub
 */
export async function keptFile(entry, stub) {
  await changing;
  const file = await withStore("readonly", (store) => store.get(keyOf(entry, stub)));
  if (!(file instanceof File)) return undefined;
  return file.size === stub.size && file.lastModified === stub.modified ? file : undefined;
}
