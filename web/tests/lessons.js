// Taps and drags on the boards of exercises and of the workshop.

import { middleOf, tap, tapAt, touch } from "./support.js";

export const marble = (colour, at) => `.surface [data-player="${colour}"][data-at="${at}"]`;
export const card = (page, text) => page.locator(".exercise .cards button", { hasText: text });
export const seeSaid = (page, text) => page.locator(".said", { hasText: text }).first().waitFor();

export async function play(page, text, ...targets) {
  await tap(page, card(page, text));
  for (const target of targets) await tap(page, target);
}

/** The point so many holes across and down from a marble, in a zoom to one arm. */
export async function beside(page, target, across, down) {
  const [x, y] = await middleOf(page, target);
  const pitch = 40 * (await page.locator(".surface .overlay").first().evaluate((marks) => marks.getScreenCTM().a));
  return { x: x + across * pitch, y: y + down * pitch };
}

export async function tapBeside(page, target, across, down) {
  const { x, y } = await beside(page, target, across, down);
  await tapAt(page, x, y);
}

export async function drag(page, target, across, down) {
  const [from, to] = [await beside(page, target, 0, 0), await beside(page, target, across, down)];
  await touch(page, [["touchStart", from, 1], ["touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 0.1], ["touchMove", to, 0.1], ["touchEnd", null, 0.1]]);
}

export const seeText = (page, pattern) => page.waitForFunction((source) => new RegExp(source).test(document.querySelector("#lesson-text")?.value), pattern.source);
