// Sets of files in IndexedDB, which outlive the page. The sets that were used longest ago make room for new ones.

const NAME = "ninefold.files";
/** Any change to the stores, or to what they hold, takes a new version. */
const VERSION = 1;
export const MAX_BYTES = 256 << 20;
const MAX_SETS = 200;

/** Bytes, and not a `File`, which a private window may refuse to store. */
export interface StoredFile {
  name: string;
  type: string;
  bytes: ArrayBuffer;
}

/** It is stored apart from its set, so that making room reads no files. */
interface Label {
  id: string;
  kind: string;
  bytes: number;
  usedAt: number;
}

const result = <T>(request: IDBRequest) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as T);
    request.onerror = () => reject(request.error ?? new Error("the storage failed"));
  });

/** Ends once all that `work` did is written. */
async function transact<T>(work: (sets: IDBObjectStore, labels: IDBObjectStore) => Promise<T>): Promise<T> {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("sets");
    opening.result.createObjectStore("labels", { keyPath: "id" });
  };
  const database = await result<IDBDatabase>(opening);
  const transaction = database.transaction(["sets", "labels"], "readwrite");
  // It closes when the transaction ends, and so never holds up a later version.
  database.close();
  const written = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the storage failed"));
  });
  const stores = [transaction.objectStore("sets"), transaction.objectStore("labels")] as const;
  return (await Promise.all([work(...stores), written]))[0];
}

/** The sets that are over the limits, if the newest is added. The set that a kind used last always stays. */
function surplus(newest: Label, others: Label[]): Label[] {
  const kinds = new Set([newest.kind]);
  let bytes = newest.bytes;
  return others
    .toSorted((one, other) => other.usedAt - one.usedAt)
    .filter((label, index) => {
      const isLastOfKind = !kinds.has(label.kind);
      kinds.add(label.kind);
      bytes += label.bytes;
      return !isLastOfKind && (bytes > MAX_BYTES || index + 1 >= MAX_SETS);
    });
}

export const store = (id: string, kind: string, files: StoredFile[]) =>
  transact(async (sets, labels) => {
    const bytes = files.reduce((sum, file) => sum + file.bytes.byteLength, 0);
    const label: Label = { id, kind, bytes, usedAt: Date.now() };
    for (const old of surplus(label, await result(labels.getAll()))) {
      sets.delete(old.id);
      labels.delete(old.id);
    }
    sets.put(files, id);
    labels.put(label);
  });

export const retrieve = (id: string) =>
  transact(async (sets, labels) => {
    const label = await result<Label | undefined>(labels.get(id));
    if (label) labels.put({ ...label, usedAt: Date.now() });
    return result<StoredFile[] | undefined>(sets.get(id));
  });
