// The flash as one record in IndexedDB: `{format, stamp, files}`. A write is all or nothing.

const FORMAT = 1;
const STORE = "flash";
const KEY = "current";

export class OvertakenError extends Error {}
export class UnknownFormatError extends Error {}

let connection = null;

/** The record, or undefined on a first visit. */
export async function read() {
  let request;
  await transact("readonly", (store) => (request = store.get(KEY)));
  const record = request.result;
  if (record !== undefined && !(record?.format === FORMAT && areFiles(record.files))) {
    throw new UnknownFormatError();
  }
  return record;
}

/** Replaces the record that has the `known` stamp, and no other. Resolves to the new stamp. */
export async function write(files, known) {
  const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let overtaken = false;
  await transact("readwrite", (store) => {
    store.get(KEY).onsuccess = ({ target: { result } }) => {
      overtaken = result !== undefined && (known === undefined || result?.stamp !== known);
      if (!overtaken) store.put({ format: FORMAT, stamp, files }, KEY);
      store.transaction.commit?.(); // now, since the page may be about to close
    };
  });
  if (overtaken) throw new OvertakenError();
  return stamp;
}

function areFiles(files) {
  const isBase64 = (text) => /^[\w+/]*=*$/.test(text) && text.length % 4 === 0;
  return files instanceof Object && Object.values(files).every(isBase64);
}

async function transact(mode, work) {
  let transaction;
  try {
    transaction = connection.transaction(STORE, mode);
  } catch {
    // There is no connection yet, or the browser has closed it.
    connection = await connect();
    transaction = connection.transaction(STORE, mode);
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    work(transaction.objectStore(STORE));
  });
}

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("meisterbauer");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
