// One passage at its own address, with the way to share it and to play it differently.

import { get, passagePath } from "../api.js";
import { button, disclosure, el, field } from "../dom.js";
import { toast } from "../feedback.js";
import { houseForm } from "../parts/house-form.js";
import { passage } from "../parts/passage.js";
import { play } from "../shelf.js";
import { say, state, titleOf } from "../state.js";

export async function passageView(game, name) {
  const quote = await get(passagePath(`${game}/${name}`));
  const houseRule = quote.replaced_by && (await get(passagePath(quote.replaced_by)));
  // The host's own address is loopback, which would be of no use to a phone.
  const start = (location.hostname === "127.0.0.1" && state.table.address) || `${location.origin}/`;
  const address = el("input", { readonly: true, value: start + location.hash });

  function copy() {
    address.select();
    // navigator.clipboard exists only over https, and phones reach the table over http.
    if (document.execCommand("copy")) toast(say("copied"));
  }

  const ours = game === state.game?.id;
  return [
    el("h1.eyebrow", titleOf(game)),
    el("div.card", passage(houseRule ? { ...houseRule, printed: quote } : quote, { heading: "h2" })),
    !ours && button(".primary", () => play(game), say("switch_to", { game: titleOf(game) })),
    el("div.with-button", field(say("own_link"), address), button("", copy, say("copy"))),
    ours &&
      quote.source.kind !== "house" &&
      el(
        "div.list",
        disclosure(".fold", say("replace_rule"), () => houseForm(game, { printed: quote }), { key: "replace" }),
      ),
  ];
}
