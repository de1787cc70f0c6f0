// An address's parameters, as values. Their order is kept, as it is the order of a game's moves.

/** A copy with some parameters changed. A list repeats one, and an empty value removes it. */
export function changed(parameters, changes) {
  let pairs = [...new URLSearchParams(parameters)];
  for (const [name, given] of Object.entries(changes)) {
    const values = [given].flat().filter(Boolean);
    pairs = pairs
      .map(([key, value]) => [key, key === name ? values.shift() : value])
      .filter(([, value]) => value !== undefined)
      .concat(values.map((value) => [name, value]));
  }
  return new URLSearchParams(pairs);
}

export function added(parameters, name, value) {
  return new URLSearchParams([...parameters, [name, value]]);
}

export function withoutLast(parameters, name) {
  return changed(parameters, { [name]: parameters.getAll(name).slice(0, -1) });
}

/** A copy with only the named parameters. Apps that share links add some of their own. */
export function only(parameters, names) {
  return new URLSearchParams([...parameters].filter(([name]) => names.includes(name)));
}
