// In a lesson's page, each exercise is played in the place of its figure.

import { ExercisePlayer } from "./player.js";

for (const data of document.querySelectorAll('script[type="application/json"]')) {
  const section = data.parentElement;
  const figure = section?.querySelector("figure.set");
  figure?.prepend(new ExercisePlayer(JSON.parse(data.textContent ?? "")).element);
  section?.classList.add("played");
}
