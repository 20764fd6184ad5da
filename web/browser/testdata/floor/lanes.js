// The floor for the benchmark of a frame's script time: the default page's three lanes on a sound
// machine, written straight against the canvas. It has no settings, rewinding or sentence. Like
// the page, it paints scenery and strips only when they change.

import { drawMoving, drawScenery, drawStrip, height, wallAt, width } from "./picture.js";

const step = 1 / 60;
const speed = 900;
const reach = 10; // of the wall's centre, within which a shot is stopped
const shotsASecond = 5;

/** Each loop gives the steps of a frame, and how far the picture is blended towards the last. */
const loops = [
  { name: "Variable dt", ink: "#1c62c7", play: (_, took) => ({ steps: 1, dt: took, blend: 1 }) },
  {
    name: "Fixed dt",
    ink: "#087660",
    play(lane, took) {
      lane.owed += took;
      const steps = Math.floor(lane.owed / step);
      lane.owed -= steps * step;
      return { steps, dt: step, blend: lane.owed / step };
    },
  },
  { name: "Frame-locked", ink: "#7a48c4", play: () => ({ steps: 1, dt: step, blend: 1 }) },
];

function addLane(loop) {
  const section = document.body.appendChild(document.createElement("section"));
  const head = section.appendChild(document.createElement("p"));
  const box = section.appendChild(document.createElement("div"));
  const [scenery, context] = [0, 1].map(() => {
    const canvas = Object.assign(box.appendChild(document.createElement("canvas")), { width, height });
    return Object.assign(canvas.getContext("2d"), { font: "12px sans-serif", lineCap: "round", lineJoin: "round" });
  });
  const game = { now: 0, owed: step / 2, fired: 0, stride: 0, shots: [], landed: [], frames: [] };
  return { ...loop, ...game, head, scenery, context, stale: true, evenFrames: 0, words: "" };
}

const dueAt = (shot) => (shot + ((shot * Math.SQRT2) % 1)) / shotsASecond;

function update(lane, dt) {
  lane.now += dt;
  lane.stride = speed * dt;
  for (; dueAt(lane.fired) <= lane.now; lane.fired++) {
    const x = speed * (lane.now - dueAt(lane.fired)) - lane.stride;
    lane.shots.push({ x, height: (lane.fired * 1.618 + 0.5) % 1, samples: [] });
    lane.stale = true; // its trail takes the place of the oldest
  }
  for (const shot of lane.shots) {
    shot.x += lane.stride;
    shot.samples.push(shot.x);
  }
  while (lane.shots[0]?.x >= wallAt - reach) {
    lane.landed.unshift({ ...lane.shots.shift(), at: lane.now });
    lane.landed.length = Math.min(lane.landed.length, 20);
    lane.stale = true;
  }
}

function playFrame(lane, took) {
  const { steps, dt, blend } = lane.play(lane, took);
  for (let i = 0; i < steps; i++) update(lane, dt);
  const last = lane.frames[0];
  lane.evenFrames = last?.steps === steps && Math.abs(last.took - took) < 0.00025 ? lane.evenFrames + 1 : 0;
  lane.frames.unshift({ took, steps });
  lane.frames.length = Math.min(lane.frames.length, 60);

  if (lane.stale) drawScenery(lane);
  lane.stale = false;
  drawMoving(lane, lane.stride * (1 - blend), speed);
  if (lane.evenFrames <= 30) drawStrip(lane);
}

function showRate(lane) {
  const fps = lane.frames.length / lane.frames.reduce((sum, frame) => sum + frame.took, 0);
  const words = `${lane.name}: ${Math.round(fps)} fps`;
  if (words !== lane.words) lane.head.textContent = words;
  lane.words = words;
}

const lanes = loops.map(addLane);
let last;
let shownAt = 0;

function frame(now) {
  requestAnimationFrame(frame);
  const took = Math.min((now - (last ?? now - 1000 * step)) / 1000, 0.25);
  last = now;
  for (const lane of lanes) playFrame(lane, took);
  if (now - shownAt < 250) return;
  shownAt = now;
  lanes.forEach(showRate);
}

requestAnimationFrame(frame);
