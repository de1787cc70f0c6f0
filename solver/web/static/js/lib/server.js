// Asking the server: with progress when it is slow, and patience when it is away.

import { changed } from "./address.js";
import { hideProgress, showProgress, showReachable } from "./status.js";
import { locale, t } from "./texts.js";

const PROGRESS_MS = 500;
const RETRY_MS = 1500;
// A phone that has left the network gets no refusal, only silence.
const SILENCE_MS = 6000;

/** An error that the player can act on, with the server's `code` and `fields`. */
export class Problem extends Error {
  constructor({ code, fields, message }) {
    super(message);
    Object.assign(this, { code, fields });
  }
}

/** Asks until the server answers, or until `signal` says that nobody is waiting any more. */
export async function ask(name, parameters, signal) {
  for (;;) {
    try {
      return await exchange(name, parameters, { signal });
    } catch (error) {
      if (error.code !== "unreachable") throw error;
    }
    showReachable(false);
    await pause(RETRY_MS);
  }
}

/** Sends a form, once: sending it again is for the user to decide. */
export function send(name, body) {
  return exchange(name, {}, { method: "POST", body });
}

/** The result as { value }, or what was wrong as { problem }. */
export async function attempt(promise) {
  try {
    return { value: await promise };
  } catch (error) {
    if (error instanceof Problem) return { problem: error };
    throw error;
  }
}

async function exchange(name, parameters, options) {
  const job = Math.random().toString(36).slice(2);
  const stopWatching = watchProgress(job);
  let content;
  try {
    const reply = await fetch(address(name, parameters), {
      ...options,
      headers: { "Solver-Job": job },
    });
    const isJson = reply.headers.get("Content-Type") === "application/json";
    content = await (isJson ? reply.json() : reply.blob());
    if (!isJson && !reply.ok) content = { error: { message: await content.text() } };
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Problem({ code: "unreachable", message: t("not_sent") });
  } finally {
    stopWatching();
  }
  showReachable(true);
  options.signal?.throwIfAborted();
  if (content.error) throw new Problem(content.error);
  return content;
}

/** Shows what the server says it is doing for a job that is slow. Returns how to stop. */
function watchProgress(job) {
  let finished = false;
  let shown = false;
  (async () => {
    await pause(PROGRESS_MS);
    while (!finished) {
      const report = await fetch(address("progress", { job }), {
        signal: AbortSignal.timeout(SILENCE_MS),
      })
        .then((reply) => reply.json())
        .catch(() => null);
      if (finished) return;
      showReachable(Boolean(report));
      if (report) showProgress(report.doing ?? t("working"), report.share ?? null);
      else hideProgress();
      shown = true;
      await pause(PROGRESS_MS);
    }
  })();
  return () => {
    finished = true;
    if (shown) hideProgress();
  };
}

function address(name, parameters) {
  return `/page/${name}?${changed(parameters, { locale: locale() })}`;
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
