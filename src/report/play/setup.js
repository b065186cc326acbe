// The form that begins a game. The program judges what is filled in.

import { find } from "../viewer/dom.js";
import { ask } from "./link.js";

const form = find("#setup", HTMLFormElement);
const recording = find("#record", HTMLInputElement);
const holesField = find("#holes", HTMLInputElement);
const gateField = find("#gate", HTMLInputElement);
const gateToStart = holesField.valueAsNumber - gateField.valueAsNumber;

const sections = [...form.querySelectorAll(".section")].map((row) => ({
  row,
  colour: /** @type {HTMLSelectElement} */ (row.querySelector(".colour")),
  player: /** @type {HTMLSelectElement} */ (row.querySelector(".player")),
  name: /** @type {HTMLInputElement} */ (row.querySelector(".name")),
}));

function keepInStep() {
  find("#coaching", HTMLElement).hidden = recording.checked;
  for (const { row, colour, player, name } of sections) {
    row.className = `section ${colour.value}`;
    if (!colour.value) player.value = "";
    if (recording.checked && player.value) player.value = "person";
    player.disabled = !colour.value;
    name.disabled = !player.value;
    for (const option of player.options) option.disabled = recording.checked && option.matches(".bot");
  }
}

function filledIn() {
  const now = new Date();
  const seated = sections.filter(({ player }) => player.value);
  return {
    is_recording: recording.checked,
    has_coach: find("#coach", HTMLInputElement).checked,
    today: [now.getFullYear(), now.getMonth() + 1, now.getDate()],
    players: seated.map(({ colour, player, name }) => ({
      colour: colour.value,
      name: name.value,
      bot: player.value === "person" ? null : player.value,
    })),
    colours: sections.map(({ colour }) => colour.value).filter(Boolean),
    holes: wholeNumber(holesField),
    gate: wholeNumber(gateField),
    rules: [...form.querySelectorAll(".rule:checked")].map((box) => box.getAttribute("value")),
  };
}

/**
 * What is no small whole number goes as 0, which the program refuses with the range.
 * @param {HTMLInputElement} field
 */
function wholeNumber(field) {
  return /^\d{1,4}$/.test(field.value) ? Number(field.value) : 0;
}

/** Against bots that have not been chosen, the usual ones come back. */
function restoreBots() {
  for (const { player } of sections) {
    const usual = [...player.options].find((option) => option.defaultSelected);
    if (player.value && usual) player.value = usual.value;
  }
}

find("#modes", HTMLElement).addEventListener("change", () => recording.checked || restoreBots());
form.addEventListener("change", keepInStep);
holesField.addEventListener("input", () => (gateField.valueAsNumber = holesField.valueAsNumber - gateToStart));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const answer = await ask({ begin: filledIn() });
  if (answer?.state) location.reload();
  else find("#error", HTMLElement).textContent = answer?.error ?? String(form.dataset.gone);
});
keepInStep();
