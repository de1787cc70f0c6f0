// Words in their own language, and lists of them as bars.

import { h } from "../lib/dom.js";
import { languageTag, number, percent } from "../lib/texts.js";

/** `lang` gives it the right capitals and voice, and `bdi` keeps its direction to itself. */
export function word(text, language) {
  return h("bdi.word", { lang: languageTag(language) }, text);
}

/** For where the styles write capitals. A letter that has none in the game stays: ß is not SS. */
export function capitalWord(text, language) {
  const stays = (letter) => language.keys.includes(letter) && !language.capitals[letter];
  const changes = (letter) => letter.toUpperCase() !== letter;
  const shown = (letter) => (stays(letter) && changes(letter) ? h("span.as-is", letter) : letter);
  return word([...text].map(shown), language);
}

export function meter(share) {
  return h("span.meter", { "--share": share, "aria-hidden": "true" }, h("span"));
}

/** A chart of [label, count] pairs. The greatest count's bar is full. */
export function countBars(pairs) {
  const most = Math.max(...pairs.map(([, count]) => count));
  const bar = ([label, count]) =>
    h(
      "li.bar-row",
      h("span", label),
      count ? meter(count / most) : h("span.meter"),
      h("span.figure", number(count)),
    );
  return h("ul.bars", pairs.map(bar));
}

/** The likeliest word's bar is full. With `onPick`, each word is a button. */
export function likelyBars(words, language, onPick) {
  const bar = (each) => {
    const parts = [
      word(each.display, language),
      meter(each.probability / words[0].probability),
      h("span.figure", percent(each.probability)),
    ];
    const picking = { type: "button", key: each.word, onclick: () => onPick(each.word) };
    return h("li", onPick ? h("button.bar-row", picking, parts) : h("div.bar-row", parts));
  };
  return h("ul.bars", words.map(bar));
}
