// Keeps one file for each name in IndexedDB, since localStorage has no room for a large grid.

const DATABASE = "gridsolve";
const VERSION = 1;
const STORE = "files";
const LARGEST_FILE = 32 * 1024 * 1024;

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<unknown>} Nothing, if the browser does not allow it.
 */
async function withStore(mode, act) {
  let database;
  try {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await resultOf(opening);
    return await resultOf(act(database.transaction(STORE, mode).objectStore(STORE)));
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/**
 * @param {string} name
 * @param {File} file
 */
export function keepFile(name, file) {
  const fits = file.size <= LARGEST_FILE;
  return withStore("readwrite", (store) => (fits ? store.put(file, name) : store.delete(name)));
}

/** @param {string} name */
export async function keptFile(name) {
  const file = await withStore("readonly", (store) => store.get(name));
  return file instanceof File ? file : undefined;
}
