// What this browser remembers. It may refuse to, and then it lasts until the page is reloaded.

/** For good, and for all of the browser's tabs. */
export const preferences = shelf(() => localStorage);
/** For as long as this one of the browser's tabs is open. */
export const session = shelf(() => sessionStorage);

function shelf(storage) {
  const held = new Map();
  return {
    get(name) {
      try {
        return held.has(name) ? held.get(name) : JSON.parse(storage().getItem(name));
      } catch {
        return null;
      }
    },
    set(name, value) {
      held.set(name, value);
      try {
        if (value === null) storage().removeItem(name);
        else storage().setItem(name, JSON.stringify(value));
      } catch {
        // It is still held.
      }
    },
  };
}
