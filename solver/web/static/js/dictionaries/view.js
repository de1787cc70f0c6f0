// The dictionaries, and adding one: its report is shown first, and only then is it stored.

import { link } from "../lib/address.js";
import { h, redraw } from "../lib/dom.js";
import { ask, attempt, send } from "../lib/server.js";
import { languageName, t } from "../lib/texts.js";
import { button } from "../parts/controls.js";
import { problemNotice } from "../parts/notices.js";
import { ingestForm } from "./form.js";
import { reportCard } from "./report.js";

export class DictionariesView {
  #choices;
  #list = h("div.listing");
  #form = h("div");
  #report = h("div", { tabindex: -1 });
  element = h(
    "div.halves",
    h("section.card", h("h1.label", t("dictionaries")), this.#list),
    h("div.stack", h("section.card", h("h2.label", t("add_dictionary")), this.#form), this.#report),
  );

  async open(_, signal) {
    await this.#refresh(signal);
    if (!this.#form.firstChild) this.#newForm();
  }

  async #refresh(signal) {
    this.#choices = await ask("choices", {}, signal);
    const { dictionaries } = this.#choices;
    redraw(
      this.#list,
      dictionaries.length ? dictionaries.map(entry) : h("p", t("no_dictionaries")),
    );
  }

  #newForm() {
    const made = ingestForm({
      megabytes: this.#choices.upload_megabytes,
      isTaken: (name) => this.#choices.dictionaries.some((each) => each.name === name),
      // A report speaks only for the form as it was.
      onChange: () => redraw(this.#report),
      onSubmit: (values) => this.#check(values),
    });
    redraw(this.#form, made);
  }

  async #check(values) {
    const megabytes = this.#choices.upload_megabytes;
    const bytes = [...values.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
    if (bytes > megabytes * 1e6)
      return this.#show(problemNotice({ message: t("too_large", { megabytes }) }));
    const report = await this.#ingest(values, "true");
    if (!report) return;
    const store = button("primary", t("store", { count: report.stored }), () =>
      this.#store(values),
    );
    this.#show(reportCard(t("nothing_stored"), report, store));
  }

  async #store(values) {
    const report = await this.#ingest(values, "false");
    if (!report) return;
    await this.#refresh();
    this.#newForm();
    this.#show(
      reportCard(t("stored", { name: report.name }), report, playLink(report.name, "primary")),
    );
  }

  async #ingest(values, dryRun) {
    values.set("dry_run", dryRun);
    this.#form.inert = this.#report.inert = true;
    const { value, problem } = await attempt(send("ingest", values));
    this.#form.inert = this.#report.inert = false;
    if (problem) this.#show(problemNotice(problem));
    return value;
  }

  #show(content) {
    redraw(this.#report, content);
    this.#report.focus({ preventScroll: true });
    this.#report.scrollIntoView({ block: "nearest" });
  }
}

function entry({ name, language, word_count: words, answer_count: answers, source, bundled }) {
  const counts = [
    t("word_count", { count: words }),
    answers && t("answer_count", { count: answers }),
  ];
  return h(
    "div.dictionary",
    h(
      "div",
      h("h2", h("bdi", name), h("span.quiet", languageName(language))),
      h("p", counts.filter(Boolean).join(" · ")),
      h("p.quiet", bundled ? t("bundled") : h("bdi", source)),
    ),
    playLink(name, "secondary"),
  );
}

function playLink(name, kind) {
  const attributes = { class: `button ${kind}`, "aria-label": t("play_with", { name }) };
  return link("/", () => ({ dictionary: name }), attributes, t("play"));
}
