// Texts by their keys, in the browser's database. Local storage is too small for pictures.

const [DATABASE, STORE] = ['escape-desk', 'quizzes'];

/** Each method rejects if the browser refuses, as when it is full or set to store nothing. */
export class Drawer {
  private database: Promise<IDBDatabase> | undefined;

  /** Of all that is there. */
  async keys(): Promise<string[]> {
    return (await this.transact('readonly', (store) => store.getAllKeys())).map(String);
  }

  /** Nothing if another tab has just removed it. */
  read(key: string): Promise<string | undefined> {
    return this.transact('readonly', (store) => store.get(key));
  }

  /** Removes one text and adds another, or does neither. */
  async replace(oldKey: string, key: string, text: string): Promise<void> {
    await this.transact('readwrite', (store) => {
      store.put(text, key);
      return store.delete(oldKey);
    });
  }

  /** The result of a request, once its transaction is done. After a failure the database is opened afresh. */
  private async transact<Result>(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    try {
      const transaction = (await (this.database ??= opened())).transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      this.database = undefined;
      throw error;
    }
  }
}

/** The database, which is made if it is not there. */
function opened(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
