// Asking the server: with progress when it is slow, and patience when it is away or busy.

import { changed } from "./parameters.js";
import { hideProgress, showObstacle, showProgress } from "./status.js";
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
export function ask(name, parameters, signal) {
  return patiently(() => exchange(name, parameters, { signal }));
}

/** As `ask`, with a form. It is for what does no harm if it is sent twice. */
export function post(name, body, signal) {
  return patiently(() => send(name, body, signal));
}

/** Sends a form, once: sending it again is for the user to decide. */
export function send(name, fields, signal, job) {
  const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
  return exchange(name, {}, { method: "POST", body, signal }, job);
}

export function newJob() {
  return Math.random().toString(36).slice(2);
}

/** Shows the progress of a job that this tab sent before it was reloaded, until that ends. */
export async function followJob(job) {
  const stopWatching = watchProgress(job);
  while ((await ask("progress", { job })).is_running) await pause(PROGRESS_MS);
  stopWatching();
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

async function patiently(request) {
  try {
    for (;;) {
      const { value, problem } = await attempt(request());
      if (!problem) return value;
      if (problem.code === "unreachable") showObstacle(request, t("unreachable"));
      else if (/busy/.test(problem.code))
        showObstacle(request, t("held_up", { reason: problem.message }));
      else throw problem;
      await pause(RETRY_MS);
    }
  } finally {
    showObstacle(request);
  }
}

async function exchange(name, parameters, options, job = newJob()) {
  const stopWatching = watchProgress(job);
  let content;
  try {
    const reply = await fetch(address(name, parameters), {
      ...options,
      headers: { "Solver-Job": job },
    });
    const isJson = reply.headers.get("Content-Type") === "application/json";
    content = isJson ? await reply.json() : { error: { message: await reply.text() } };
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Problem({ code: "unreachable", message: t("not_sent") });
  } finally {
    stopWatching();
  }
  options.signal?.throwIfAborted();
  if (content?.error) throw new Problem(content.error);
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
      showObstacle(job, !report && t("unreachable"));
      if (report) showProgress(report.doing ?? t("working"), report.share ?? null);
      else hideProgress();
      shown = true;
      await pause(PROGRESS_MS);
    }
  })();
  return () => {
    finished = true;
    showObstacle(job);
    if (shown) hideProgress();
  };
}

function address(name, parameters) {
  return `/page/${name}?${changed(parameters, { locale: locale() })}`;
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
