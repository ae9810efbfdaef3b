// Practice: each chain asks its first unanswered step. The style sheet blanks it and hides the rest.

import { addRules, address, all, button, element, format, load, url, words } from "./page.js";
import { isMissed, setMissed } from "./progress.js";

const steps = all(".gy-step");
if (location.search === "?review") {
  for (const step of steps) step.classList.toggle("gy-answered", !isMissed(step));
}
// Without its choices, a step can still be thought about and then revealed.
const quiz = await load(address(`${url}practice.json`), (response) => response.json()).catch(() => null);
if (quiz) addRules(quiz.rules);

// A button's name is flat text, which would lose a fraction's structure, so its name is its LaTeX.
function choiceButton({ tex, html }, onclick) {
  const formula = element("span", { className: "gy-math", innerHTML: html });
  return element("button", { type: "button", ariaLabel: tex, onclick }, formula);
}

const valueOf = (text) => (["undefined", "true", "false"].includes(text) ? words[text] : text);

function refutation({ point, left, right, elsewhere }) {
  const where = point && format(words.at, point);
  const values = elsewhere
    ? format(words.varies, left, elsewhere, right)
    : format(words.sides, valueOf(left), valueOf(right));
  return words.wrong + where + values;
}

function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

function ask(chain, said = "") {
  chain.querySelector(".gy-quiz")?.remove();
  const step = chain.querySelector(".gy-step:not(.gy-answered)");
  if (!step) return null;
  const question = quiz?.steps[steps.indexOf(step)];
  const status = element("p", { role: "status" });
  const actions = element("div", { className: "gy-actions" });
  const prompt = element("p", {}, said, question ? words.choose : words.think);
  const panel = element("div", { className: "gy-quiz", tabIndex: -1 }, prompt);
  let slipped = false;

  const finish = (missed) => {
    setMissed(step, missed);
    step.classList.remove("gy-judging");
    step.classList.add("gy-answered");
    (ask(chain, missed || !question ? "" : `${words.right} `) ?? step.querySelector(".gy-math")).focus();
  };
  const pick = (choice, wrong) => {
    slipped = true;
    setMissed(step, true);
    if (!choice.dataset.verdict) choice.prepend(element("i", { className: "gy-sign" }));
    choice.dataset.verdict = "refuted";
    status.textContent = refutation(wrong);
  };
  const reveal = () => {
    // The step is shown, but the next one waits for the reader's own judgement.
    step.classList.add("gy-answered", "gy-judging");
    prompt.remove();
    actions.replaceChildren(button(words.knew, () => finish(false)), button(words.missed, () => finish(true)));
    actions.firstChild.focus();
  };

  if (question) {
    const choices = question.wrong.map((wrong) => choiceButton(wrong, (event) => pick(event.currentTarget, wrong)));
    choices.push(choiceButton(question.right, () => finish(slipped)));
    panel.append(element("div", { className: "gy-choices" }, ...shuffled(choices)));
  }
  if (step.querySelector(".gy-note")) actions.append(button(words.hint, () => step.classList.add("gy-hinted")));
  actions.append(button(words.reveal, question ? () => finish(true) : reveal));
  panel.append(status, actions);
  step.after(panel);
  return panel;
}

for (const chain of all(".gy-chain")) ask(chain);
document.addEventListener("gyokan:uncovered", ({ target }) => ask(target.parentElement));
