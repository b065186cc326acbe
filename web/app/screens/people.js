// Who is who in a chat or a sheet: a colour for each, or which of the known players each is.

import { element } from "../../page/dom.js";
import { LONGEST_PLAYER_NAME } from "../../page/menu.js";
import { button, fill } from "../../page/parts/controls.js";
import { enter } from "../../page/state.js";
import { texts, word } from "../../page/words.js";
import { stack } from "./tiles.js";

/** @import { Button } from "../../page/parts/controls.js" */
/** @import { Person } from "../messages.js" */

/**
 * A colour that is taken is swapped for the one that this person had.
 * @param {Person[]} people
 * @param {Person} person
 * @param {string} colour It is empty for somebody who does not play.
 */
function giveColour(people, person, colour) {
  const holder = people.find((other) => colour && other.colour === colour);
  if (holder) holder.colour = person.colour || null;
  person.colour = colour;
}

/**
 * @param {Person} person
 * @param {number} index
 */
function personsName(person, index) {
  const field = element("input", { id: `person-${index}`, type: "text", value: person.name, maxLength: LONGEST_PLAYER_NAME, autocomplete: "off" });
  field.oninput = () => (person.name = field.value);
  return element("label", { className: `field ${person.colour ?? ""}` }, word("Name"), field);
}

/**
 * @param {Person[]} people The engine's guesses, which are changed in place.
 * @param {string[]} players With none, each person gets a colour.
 * @param {(people: Person[]) => void} onDone
 */
export function askWhoIsWho(people, players, onDone) {
  // A guess at which player somebody is must not be taken for an answer.
  if (players.length > 0) people.forEach((person) => (person.name = ""));
  /** @param {string} alert */
  const show = (alert = "") => enter({ name: "own", title: word("WhoIsWho"), page: () => ({ content: content(), alert, actions }) });

  /** @type {(person: Person, index: number) => Button[]} */
  const offers = (person, index) => {
    /** @type {(id: string, text: string, isPressed: boolean, pick: () => void, classes?: string) => Button} */
    const offer = (id, text, isPressed, pick, classes) => ({ id: `is-${index}-${id}`, text, isPressed, classes, act: () => (pick(), show()) });
    if (players.length > 0) return players.map((name, number) => offer(String(number), name, person.name === name, () => (person.name = name)));
    const colours = texts.colours.map(({ id, text }) => offer(id, text, person.colour === id, () => giveColour(people, person, id), `player ${id}`));
    return [...colours, offer("nobody", word("NotPlaying"), person.colour === "", () => giveColour(people, person, ""))];
  };

  const content = () => stack(element("p", {}, word(players.length > 0 ? "WhichPlayers" : "WhichColours")), ...people.map((person, index) => {
    const row = element("div", { className: "offers" });
    fill(row, offers(person, index));
    const heading = element("legend", {}, person.label || person.name);
    return element("fieldset", { className: "box" }, heading, row, ...(players.length === 0 && person.colour ? [personsName(person, index)] : []));
  }));

  const finish = () => {
    const chosen = people.filter((person) => (players.length > 0 ? person.name : person.colour));
    const isEnough = chosen.length >= (players.length > 0 ? 1 : 2) && chosen.every(({ name }) => name.trim());
    show(isEnough ? "" : word(players.length > 0 ? "WhichPlayers" : "NeedsPeople"));
    if (isEnough) onDone(chosen);
  };
  const actions = [button("Continue", finish, { classes: "main" })];
  show();
}
