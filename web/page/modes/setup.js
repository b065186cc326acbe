// The form that begins a game. The host judges what is filled in.

import { element } from "../dom.js";
import { LONGEST_PLAYER_NAME } from "../menu.js";
import { button } from "../parts/controls.js";
import { send } from "../requests.js";
import { changeSettings, enter, state } from "../state.js";
import { change } from "../table.js";
import { texts, useTexts, word } from "../words.js";

/** @import { Offer, Setup } from "../messages.js" */
/** @import { Page, Section, SetupMode } from "../state.js" */

const SECTIONS = 6;
const PERSON = "person";

/** @param {Setup} setup */
export function beginSetup(setup) {
  const sections = Array.from({ length: SECTIONS }, (_, index) => {
    const colour = setup.colours[index] ?? "";
    const player = setup.players.find((known) => known.colour === colour);
    return { colour, player: player ? (player.bot ?? PERSON) : "", name: player?.name ?? "" };
  });
  enter({ name: "setup", setup: { ...setup }, sections, alert: "" });
}

/** @param {SetupMode} mode */
async function startGame(mode) {
  if (state.pending > 0) return;
  const { setup, sections } = mode;
  const onBoard = sections.filter(({ colour }) => colour);
  const players = onBoard.filter(({ player }) => player).map(({ colour, player, name }) => {
    const bot = setup.is_recording || player === PERSON ? null : player;
    return { colour, bot, name: bot ? "" : name };
  });
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  changeSettings({ bottom: null });
  const answer = await change({ begin: { ...setup, today, players, colours: onBoard.map(({ colour }) => colour) } });
  if (answer.kind === "remark") enter({ ...mode, alert: answer.remark.lines[0].text });
}

/** @param {SetupMode} mode */
async function switchLanguage(mode) {
  const lang = texts.lang === "es" ? "en" : "es";
  const answer = await send({ texts: lang });
  if (answer.kind !== "texts") return;
  useTexts(answer.texts);
  enter({ ...mode, alert: "" });
}

/**
 * @param {string} id
 * @param {string} label
 * @param {Offer[]} offers
 * @param {string} value
 * @param {(value: string) => void} onPick
 */
export function listOf(id, label, offers, value, onPick) {
  const list = element("select", { id }, ...offers.map((offer) => new Option(offer.text, offer.id)));
  list.setAttribute("aria-label", label);
  list.value = value;
  list.onchange = () => onPick(list.value);
  return list;
}

/**
 * @param {Section} section
 * @param {number} number
 */
function nameField(section, number) {
  const field = element("input", { id: `name-${number}`, type: "text", value: section.name, maxLength: LONGEST_PLAYER_NAME, autocomplete: "off", placeholder: word("Name"), enterKeyHint: "next" });
  field.setAttribute("aria-label", `${word("Name")} ${number}`);
  field.oninput = () => (section.name = field.value);
  field.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    const fields = [...(field.closest("fieldset")?.querySelectorAll("input") ?? [])];
    const next = fields[fields.indexOf(field) + 1];
    if (next) next.focus();
    else field.blur();
  };
  return field;
}

/**
 * A bot's seat is a person's at a real table, and the bot's again afterwards.
 * @param {SetupMode} mode
 * @param {Section} section
 * @param {number} number
 */
function sectionRow(mode, section, number) {
  const { setup, sections } = mode;
  const colours = [...texts.colours, { id: "", text: word("NoSection") }];
  const colour = listOf(`colour-${number}`, `${word("Colour")} ${number}`, colours, section.colour, (picked) => {
    const holder = sections.find((other) => picked && other.colour === picked);
    if (holder) holder.colour = section.colour;
    section.colour = picked;
    enter({ ...mode });
  });
  const players = [{ id: "", text: word("Nobody") }, { id: PERSON, text: word("Person") }, ...(setup.is_recording ? [] : texts.bots)];
  const shown = setup.is_recording && section.player ? PERSON : section.player;
  const player = listOf(`player-${number}`, `${word("Player")} ${number}`, players, shown, (picked) => {
    section.player = picked;
    enter({ ...mode });
  });
  player.hidden = !section.colour;
  const name = section.colour && shown === PERSON ? [nameField(section, number)] : [];
  return element("div", { className: `section ${section.colour}${shown ? "" : " empty"}` }, colour, player, ...name);
}

/**
 * @param {string} text
 * @param {Partial<HTMLInputElement>} properties
 * @param {(isChecked: boolean) => void} onChange
 */
export function tick(text, properties, onChange) {
  const box = element("input", { type: "checkbox", ...properties });
  box.onchange = () => onChange(box.checked);
  return element("label", { className: "tick" }, box, text);
}

/** @param {Setup} setup */
function boardFields(setup) {
  const [holes, gate] = /** @type {const} */ (["holes", "gate"]).map((id) => element("input", { id, type: "number", value: String(setup[id]) }));
  /** @param {HTMLInputElement} field */
  const countIn = (field) => Math.min(Math.max(Math.trunc(field.valueAsNumber) || 0, 0), 9999);
  const gateToStart = setup.holes - setup.gate;
  holes.oninput = () => {
    setup.holes = countIn(holes);
    setup.gate = Math.max(setup.holes - gateToStart, 0);
    gate.value = String(setup.gate);
  };
  gate.oninput = () => (setup.gate = countIn(gate));
  const labels = [element("label", { className: "setting" }, word("Holes"), holes), element("label", { className: "setting" }, word("Gate"), gate)];
  return [...labels, element("p", { className: "soft" }, word("GateHelp"))];
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Node[]} content
 */
export function folded(id, title, content) {
  const open = document.getElementById(id)?.hasAttribute("open") ?? false;
  return element("details", { id, className: "box", open }, element("summary", {}, title), ...content);
}

/**
 * @param {SetupMode} mode
 * @returns {Page}
 */
export function setupPage(mode) {
  const { setup, sections, alert } = mode;
  const kinds = [false, true].map((isRecording) => {
    const properties = { id: isRecording ? "record-table" : "play-bots", type: "radio", name: "kind", checked: setup.is_recording === isRecording };
    return tick(word(isRecording ? "Record" : "PlayBots"), properties, () => enter({ ...mode, setup: Object.assign(setup, { is_recording: isRecording }) }));
  });
  const rules = texts.rules.map(({ id, text }) => tick(text, { value: id, checked: setup.rules.includes(id) }, (isOn) => {
    setup.rules = [...setup.rules.filter((rule) => rule !== id), ...(isOn ? [id] : [])];
  }));
  const coach = tick(word("Coach"), { id: "with-coach", checked: setup.has_coach }, (isOn) => (setup.has_coach = isOn));
  const rows = sections.map((section, index) => sectionRow(mode, section, index + 1));
  const content = element(
    "div",
    { className: "stack" },
    element("div", { className: "kinds" }, ...kinds),
    element("fieldset", { className: "box" }, element("legend", {}, word("Seats")), ...rows, element("p", { className: "soft" }, word("SeatsHelp"))),
    ...(setup.is_recording ? [] : [coach]),
    folded("board-size", word("Board"), boardFields(setup)),
    folded("house-rules", word("HouseRules"), rules),
  );
  const actions = [button("OtherLanguage", () => switchLanguage(mode), { classes: "bare" }), button("Start", () => startGame(mode), { classes: "main wide" })];
  return { content, alert, actions };
}
