// The game's saved texts, in localStorage. Storage may be blocked or full; a write then says why.
/* exported storageServices */

/** @returns {Services} */
function storageServices() {
  const PREFIX = "puzzlebox/";
  return {
    names() {
      try {
        return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
      } catch {
        return [];
      }
    },
    /** @param {string} name */
    read(name) {
      try {
        return localStorage.getItem(PREFIX + name);
      } catch {
        return null;
      }
    },

    /** Makes the browser ask before the page is left. @param {boolean} hasUnsavedWork */
    guard(hasUnsavedWork) {
      onbeforeunload = hasUnsavedWork ? (event) => event.preventDefault() : null;
    },
    /** @param {string} name @param {string | null} text */
    write(name, text) {
      try {
        if (text === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, text);
        return null;
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        return isFull ? "storage-full" : "storage-blocked";
      }
    },
  };
}
