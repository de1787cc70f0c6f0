// The dictionaries, and adding one: its report is shown first, and only then is it stored.

import { choices, refreshChoices } from "../lib/choices.js";
import { h, redraw } from "../lib/dom.js";
import { attempt, followJob, newJob, Problem, send } from "../lib/server.js";
import { forgetPending, go, keep, pending } from "../lib/state.js";
import { t } from "../lib/texts.js";
import { button } from "../parts/controls.js";
import { notes, problemNotice } from "../parts/notices.js";
import { forgetFiles, ingestForm, whatIsReplaced } from "./form.js";
import { dictionaryList, playLink } from "./list.js";
import { reportCard } from "./report.js";

export class DictionariesView {
  /** The choices that are drawn, as text. */
  #drawn;
  #list = h("div.listing");
  #form = h("div");
  #report = h("div", { tabindex: -1 });
  element = h(
    "div.halves",
    h("section.card", h("h1.label", t("dictionaries")), this.#list),
    h("div.stack", h("section.card", h("h2.label", t("add_dictionary")), this.#form), this.#report),
  );

  open() {
    if (this.#drawn === JSON.stringify(choices())) return;
    this.#drawn = JSON.stringify(choices());
    redraw(
      this.#list,
      dictionaryList(() => this.#refresh()),
    );
    // A report speaks only for the form and the dictionaries as they were.
    const dropReport = () => redraw(this.#report);
    redraw(
      this.#form,
      ingestForm(dropReport, (values) => this.#check(values)),
    );
    dropReport();
    if (pending().adding && !this.#form.inert) this.#followAdding();
  }

  /** The server goes on with an Add when the page is reloaded. */
  async #followAdding() {
    const { adding, name } = pending();
    this.#form.inert = true;
    this.#show(notes([t("still_adding", { name })]));
    await followJob(adding);
    await this.#startAfresh();
    this.#form.inert = false;
    this.#show(notes([t("adding_ended", { name })]));
  }

  async #startAfresh() {
    await refreshChoices();
    forgetFiles();
    this.#drawn = null;
    forgetPending("/dictionaries");
    if (this.element.isConnected) await go("/dictionaries", {});
  }

  async #refresh() {
    await refreshChoices();
    if (this.element.isConnected) this.open();
  }

  async #check(values) {
    const report = await this.#ingest(() => withFilesRead(values), "true");
    if (!report) return;
    const lost = whatIsReplaced(report.name);
    const count = report.stored;
    const label = lost ? t("store_in_place", { name: report.name, count }) : t("store", { count });
    const store = button("primary", label, () => this.#store(values));
    this.#show(reportCard(t("nothing_stored"), report, [lost && notes([lost]), store]));
  }

  async #store(values) {
    const adding = newJob();
    keep({ adding });
    const report = await this.#ingest(() => values, "false", adding);
    if (!report) return;
    await this.#startAfresh();
    const play = playLink(report.name, "primary", report.game_length);
    this.#show(reportCard(t("stored", { name: report.name }), report, play));
  }

  async #ingest(prepare, dryRun, job) {
    const sent = async () => {
      const values = await prepare();
      values.set("dry_run", dryRun);
      return send("ingest", values, null, job);
    };
    this.#form.inert = this.#report.inert = true;
    const { value, problem } = await attempt(sent());
    this.#form.inert = this.#report.inert = false;
    // A browser sees no change if the same file is chosen again.
    if (problem?.code === "file_changed")
      this.#form.querySelector(`[name=${problem.fields.name}]`).value = "";
    // A request that is cut off, as by a reload, leaves its job to be followed.
    if (problem && problem.code !== "unreachable") keep({ adding: null });
    if (problem) this.#show(problemNotice(problem));
    return value;
  }

  #show(content) {
    redraw(this.#report, content);
    this.#report.focus({ preventScroll: true });
    this.#report.scrollIntoView({ block: "nearest" });
  }
}

/** Swaps each file for its bytes, so that what is stored is what was checked. */
async function withFilesRead(values) {
  const megabytes = choices().upload_megabytes;
  const files = [...values].filter(([, value]) => value.name);
  if (files.reduce((sum, [, file]) => sum + file.size, 0) > megabytes * 1e6) {
    throw new Problem({ message: t("too_large", { megabytes }) });
  }
  files.forEach(([name]) => values.delete(name));
  for (const [name, file] of files) {
    const bytes = await file.arrayBuffer().catch(() => {
      const message = t("file_changed", { file: file.name });
      throw new Problem({ code: "file_changed", fields: { name }, message });
    });
    values.append(name, new File([bytes], file.name));
  }
  return values;
}
