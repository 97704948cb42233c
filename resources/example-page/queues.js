// Tells one story through either queue. What a real page would copy is in correct-queue.js.

import { CorrectQueue } from "./correct-queue.js";
import { NaiveQueue } from "./naive-queue.js";

const settings = { appkey: "example", secret: "example", playMode: 0, layout: "2x2" };
const story = [
  (queue) => queue.play(1, "door"),
  (queue) => queue.play(2, "till"),
  (queue) => queue.stop(2),
  (queue) => queue.stop(1),
  (queue) => queue.play(2, "yard"),
  (queue) => queue.play(3, "gate"),
];

async function tell(id, queue) {
  const status = document.querySelector(`#${id} .verdict`);
  for (const [index, step] of story.entries()) {
    status.textContent = `Step ${index + 1} of ${story.length}…`;
    await step(queue).catch((error) => console.warn(error.message));
  }
  status.textContent = "Done. Cuewatch's wall should show only yard in 2 and gate in 3.";
  console.info(`${id}: done`); // The test suite waits for this.
}

let current = Promise.resolve(null);
function start(id, Queue) {
  current = current.then(async (previous) => {
    await previous?.destroy();
    for (const status of document.querySelectorAll(".verdict")) status.textContent = "Not running.";
    const queue = new Queue(location.port, settings);
    tell(id, queue);
    return queue;
  });
}

for (const [id, Queue] of [["naive", NaiveQueue], ["correct", CorrectQueue]]) {
  document.querySelector(`#${id} button`).onclick = () => start(id, Queue);
  if (new URLSearchParams(location.search).get("run") === id) start(id, Queue);
}
