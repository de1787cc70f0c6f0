// What this browser remembers between visits. It may refuse to, and then they last for this one.

const chosen = new Map();

export function preference(name) {
  try {
    return chosen.get(name) ?? JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function prefer(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It is kept in `chosen`.
  }
}
