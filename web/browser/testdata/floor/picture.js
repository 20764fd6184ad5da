// The wall scene as the default page draws it in a window 1280 px wide.

export const [width, height] = [1230, 138];
export const wallAt = 450;
const [paper, solid, muted, text, spark] = ["#fff", "#596270", "#5b636e", "#1b2027", "#f5a800"];
const [floor, stripTop, scale] = [100, 108, 1.19];
const pivot = { x: 30, y: floor - 23 };
const kingX = 878;
const lens = { left: 924, top: 6, width: 300, height: 88 };

const xOf = (px) => 66 + px * scale;

function arc(px) {
  const along = (xOf(px) - pivot.x) / (kingX - pivot.x);
  return along * (1 - along);
}

const yOf = (px, height) => pivot.y + ((22 + 66 * height - pivot.y) * arc(px)) / arc(wallAt);

function fillWith(c, ink, opacity = 1) {
  c.fillStyle = ink;
  c.globalAlpha = opacity;
}

function strokeWith(c, ink, lineWidth, opacity = 1) {
  c.strokeStyle = ink;
  c.lineWidth = lineWidth;
  c.globalAlpha = opacity;
}

/** Makes a path of points that are given from an origin, with y upward. */
function trace(c, x, y, points, size = 1, angle = 0) {
  const [sin, cos] = [size * Math.sin(angle), size * Math.cos(angle)];
  c.beginPath();
  for (let i = 0; i < points.length; i += 2) {
    c.lineTo(x + points[i] * cos - points[i + 1] * sin, y - points[i] * sin - points[i + 1] * cos);
  }
}

function shape(c, x, y, points, size, angle) {
  trace(c, x, y, points, size, angle);
  c.fill();
}

function line(c, x, y, points, size, angle) {
  trace(c, x, y, points, size, angle);
  c.stroke();
}

function circle(c, x, y, radius) {
  c.beginPath();
  c.arc(x, y, radius, 0, 2 * Math.PI);
}

function disc(c, x, y, radius) {
  circle(c, x, y, radius);
  c.fill();
}

function label(c, words, x, y, align) {
  c.textAlign = align;
  c.fillText(words, x, y);
}

const pairs = (count, point) => Array.from({ length: count }, (_, i) => point(i)).flat();
const burst = pairs(14, (i) => [Math.cos, Math.sin].map((f) => [1, 0.45, 0.8, 0.45][i % 4] * f(i * 0.449 + 0.3)));
const hop = pairs(13, (i) => [i / 12, (1.4 * i * (12 - i)) / 144]);
const hill = (x) => 42 * (0.6 + 0.27 * Math.sin(x / 88) + 0.13 * Math.sin(x / 38 + 1));
const hills = [width, 0, 0, 0, ...pairs(41, (i) => [(width * i) / 40, hill((width * i) / 40)])];
const heart = [0, -9, -8, -1, -10, 3, -9, 7, -6, 9, -3, 9, 0, 6, 3, 9, 6, 9, 9, 7, 10, 3, 8, -1, 0, -9];
const crown = [-10, 0, -13, 15, -6, 9, 0, 18, 6, 9, 13, 15, 10, 0];
const smile = [-10, 20, -8, 15, -5, 13, -1, 13, 2, 15, 4, 20];

function drawCloud(c, x, y, size) {
  strokeWith(c, paper, 12 * size);
  line(c, x, y, [-22, 0, 22, 0], size);
  fillWith(c, paper);
  disc(c, x - 7 * size, y - 6 * size, 11 * size);
  disc(c, x + 9 * size, y - 4 * size, 8 * size);
}

function drawBricks(c, left, top, across, down, course) {
  fillWith(c, solid);
  c.fillRect(left, top, across, down);
  fillWith(c, paper, 0.45);
  for (let row = 0; row * course < down; row++) {
    c.fillRect(left, top + row * course, across, 1);
    if (row % 2) c.fillRect(left + (across >> 1), top + row * course, 1, Math.min(course, down - row * course));
  }
}

function drawTrails(c, shots) {
  for (const shot of shots) {
    for (const px of shot.samples) c.fillRect(Math.round(xOf(px) - 1.5), Math.round(yOf(px, shot.height) - 1.5), 3, 3);
  }
}

function drawLens(c, lane) {
  const [x, y] = [lens.left + lens.width / 2, lens.top + 49];
  c.beginPath();
  c.roundRect(lens.left, lens.top, lens.width, lens.height, 8);
  fillWith(c, paper);
  c.fill();
  strokeWith(c, solid, 1.5);
  c.stroke();
  drawBricks(c, x - 26, lens.top + 20, 52, 46, 16);
  fillWith(c, muted);
  c.fillRect(x - 33, y + 20, 66, 1);
  for (const end of [-33, 32]) c.fillRect(x + end, y + 17, 1, 4);
  label(c, "wall + shot: 20 px", x, y + 34, "center");
  label(c, "×3", lens.left + 22, lens.top + 16, "left");
  circle(c, lens.left + 12, lens.top + 11, 4);
  c.stroke();
  line(c, lens.left + 15, lens.top + 14, [0, 0, 3, -3]);
  if (lane.landed.length === 0) return;

  const [stride, end] = [3.26 * lane.stride, x + 3.26 * (lane.landed[0].x - wallAt)];
  strokeWith(c, lane.ink, 1.5, 0.55);
  c.fillStyle = lane.ink;
  for (let from = end - 2 * stride; from > lens.left + 7 && stride > 4; from -= stride) {
    line(c, from, y, hop, stride);
    disc(c, from, y, 5);
  }
  strokeWith(c, paper, 5);
  line(c, end - stride, y, hop, stride);
  strokeWith(c, lane.ink, 2.25);
  c.stroke();
  fillWith(c, spark);
  shape(c, end, y, burst, 17);
  fillWith(c, lane.ink);
  for (const at of [end - stride, end]) disc(c, at, y, 7);
  label(c, `one step: ${Math.round(lane.stride)} px`, x, lens.top + 15, "center");
}

export function drawScenery(lane) {
  const c = lane.scenery;
  c.clearRect(0, 0, width, height);
  fillWith(c, lane.ink, 0.06);
  c.fillRect(0, 0, width, floor);
  drawCloud(c, 246, 36, 0.9);
  drawCloud(c, 701, 26, 0.63);
  fillWith(c, lane.ink, 0.08);
  shape(c, 0, floor, hills);
  c.globalAlpha = 0.22;
  c.fillRect(0, floor, width, stripTop - floor);
  c.globalAlpha = 0.5;
  c.fillRect(0, floor, width, 1);
  drawBricks(c, 592, 4, 19, floor - 4, 9);
  fillWith(c, lane.ink, 0.3);
  drawTrails(c, lane.landed.slice(0, Math.max(7 - lane.shots.length, 0)));
  fillWith(c, paper, 0.7);
  for (const shot of lane.landed) shape(c, 592, yOf(wallAt, shot.height), [0, 3, 3, 0, 0, -3]);
  fillWith(c, lane.ink);
  for (let i = -2; i <= 2; i++) shape(c, kingX + 16 * i, floor - 84, heart, 0.66);
  drawLens(c, lane);
}

function drawKing(c, lane, now) {
  const y = floor - 9 * Math.abs(Math.sin(2 * Math.PI * now));
  fillWith(c, spark);
  shape(c, kingX, y - 44, crown);
  c.fillStyle = lane.ink;
  disc(c, kingX, y - 24, 23);
  strokeWith(c, lane.ink, 18);
  line(c, kingX, y, [-16, 9, 16, 9]);
  c.fillStyle = paper;
  disc(c, kingX - 11, y - 28, 3.2);
  disc(c, kingX + 5, y - 28, 3.2);
  shape(c, kingX, y, smile);
}

function drawShot(c, px, height) {
  const [x, y, tail] = [xOf(px), yOf(px, height), Math.max(px - 67, 0)];
  c.globalAlpha = 0.35;
  shape(c, x, y, [xOf(tail) - x, y - yOf(tail, height), 0, 4.6, 0, -4.6]);
  c.globalAlpha = 1;
  disc(c, x, y, 4.6);
}

function drawSpentShot(c, shot, age) {
  const [y, fall] = [yOf(wallAt, shot.height), age / 0.55];
  fillWith(c, solid, 1 - fall * fall);
  disc(c, 588 - 34 * fall, y + (floor - 4 - y) * fall * fall - 24 * fall * (1 - fall), 3.6);
  if (age >= 0.16) return;
  fillWith(c, spark);
  shape(c, 590, y, burst, 15 - 44 * age);
}

function drawCannon(c, lane, age) {
  const kick = Math.max(1 - age / 0.18, 0);
  const angle = Math.atan2(pivot.y - yOf(0, lane.shots.at(-1)?.height ?? 0.5), xOf(0) - pivot.x);
  const x = (along) => pivot.x + (along - 6 * kick) * Math.cos(angle);
  const y = (along) => pivot.y - (along - 6 * kick) * Math.sin(angle);
  if (age < 0.09) {
    fillWith(c, spark);
    shape(c, x(42), y(42), burst, 14);
  }
  fillWith(c, text);
  disc(c, x(-8), y(-8), 11);
  disc(c, x(-20), y(-20), 3);
  shape(c, x(0), y(0), [-8, 11, 32, 7, 32, -7, -8, -11], 1, angle);
  strokeWith(c, text, 4);
  line(c, x(0), y(0), [33, 7, 33, -7], 1, angle);
  const axle = pivot.x - 2 * kick;
  c.fillStyle = lane.ink;
  disc(c, axle, floor - 13, 13);
  strokeWith(c, paper, 1.6);
  circle(c, axle, floor - 13, 8.5);
  c.stroke();
  c.fillStyle = paper;
  disc(c, axle, floor - 13, 2.6);
}

/** Draws all that moves, some px behind the last step. */
export function drawMoving(lane, behind, speed) {
  const c = lane.context;
  const now = lane.now - behind / speed;
  c.clearRect(0, 0, width, stripTop);
  fillWith(c, lane.ink, 0.9);
  drawTrails(c, lane.shots);
  drawKing(c, lane, now);
  c.fillStyle = lane.ink;
  for (const shot of lane.shots) if (shot.x >= behind) drawShot(c, shot.x - behind, shot.height);
  for (const shot of lane.landed) if (now - shot.at < 0.55) drawSpentShot(c, shot, Math.max(now - shot.at, 0));
  drawCannon(c, lane, Math.max((lane.shots.at(-1)?.x ?? Number.POSITIVE_INFINITY) - behind, 0) / speed);
}

export function drawStrip(lane) {
  const c = lane.context;
  const [left, right] = [164, width - 88];
  const [{ took, steps }] = lane.frames;
  fillWith(c, paper);
  c.fillRect(0, stripTop, width, height - stripTop);
  c.fillStyle = muted;
  label(c, `frame ${(1000 * took).toFixed(1)} ms, ${steps} step${steps === 1 ? "" : "s"}`, 12, stripTop + 19, "left");
  label(c, "last 0.5 s", width - 12, stripTop + 19, "right");
  let to = right;
  for (const frame of lane.frames) {
    if (to <= left + 1) break;
    const from = Math.max(to - 2 * frame.took * (right - left), left);
    const each = (to - from - 2) / frame.steps;
    fillWith(c, muted);
    c.fillRect(Math.round(to - 1), stripTop + 5, 1, 20);
    fillWith(c, lane.ink, 0.75);
    for (let i = 0; i < frame.steps; i++) {
      c.fillRect(Math.round(from + 1 + i * each), stripTop + 10, Math.round(each - 1), 10);
    }
    to = from;
  }
}
