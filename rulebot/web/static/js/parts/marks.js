// "This one answered it", "wrong" and "the book doesn't say": how the table teaches a game.

import { inGame, post } from "../api.js";
import { button, el } from "../dom.js";
import { attempt } from "../feedback.js";
import { icon } from "../icons.js";
import { say } from "../state.js";

/** The marks on one of tonight's questions, oldest first. `save` is given them anew after each change. */
export function marking(answer, marks, save) {
  const last = marks.at(-1);
  const teaches = !answer.read_as; // a follow-up means nothing alone, so it can only be marked wrong
  const isChoosing = last?.verdict === "wrong";
  const isOpen = !last || isChoosing;
  const first = answer.passages[0]?.id;

  function markButton(look, verdict, passage, label) {
    const send = async () => {
      const { undo } = await post(inGame(answer.game, "lessons"), { question: answer.question, verdict, passage });
      await save([...marks, { verdict, passage, undo }]);
    };
    return button(look, attempt(send), verdict === "answered" && icon("tick"), say(label));
  }

  // A mark that only repeated another player's has no token, and is dropped on this phone alone.
  const undo = attempt(async () => {
    if (last.undo) await post("undo", { token: last.undo });
    await save(marks.slice(0, -1));
  });
  const bar = el(
    "div.marks",
    { hidden: !teaches && !last && answer.status === "not_covered" },
    last ? el("p", { role: "status" }, say(isChoosing ? "marked_wrong" : "marked")) : el("p", say("mark_prompt")),
    last && button(".chip", undo, say("undo")),
    !last && teaches && answer.status === "answered" && markButton(".chip", "answered", first, "mark_right"),
    !last && answer.status !== "not_covered" && first && markButton(".chip", "wrong", first, "mark_wrong"),
    isOpen && teaches && markButton(".chip", "not_covered", null, "mark_not_covered"),
  );
  return {
    bar,
    offerFor: (quote) => isOpen && teaches && markButton(".chip", "answered", quote.id, "mark_this_one"),
    rejected: isChoosing && marks.filter(({ verdict }) => verdict === "wrong").map(({ passage }) => passage),
  };
}
