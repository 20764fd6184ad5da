// Each frame reads the button, then queues for the screen.
size(480, 112);

const depth = param("queue", {
  label: "Frames in the queue",
  min: 1, max: 3, step: 1, value: 1,
});
const budget = param("budget", {
  label: "Longest delay allowed", unit: "ms",
  min: 10, max: 80, step: 1, value: 50,
});

// A player presses about twice a second, each time at
// another point in a frame.
const EVERY = 0.5 + 1 / 150;
const HELD = 0.2;
let nextPress = 0.3017;
let lastPress = -HELD;

let now = 0;
let down = false;
const queue = []; // the newest frame first
let screen = { down: false };
let latest = []; // the last press to arrive: its time, then each frame's since
let delays = []; // of the last five presses, in ms

// With loop=variable, this runs once in each frame.
function update(dt) {
  now += dt;
  for (const frame of queue) frame.times?.push(now);
  while (queue.length >= depth()) show(queue.pop());
  queue.unshift(readButton());
}

function readButton() {
  // The reader's own press, on the picture, makes the player wait.
  while (pointer.down && nextPress < now + 2) nextPress += EVERY;
  let times;
  for (; nextPress <= now; nextPress += EVERY) {
    lastPress = nextPress;
    times = [lastPress, now];
  }
  down = pointer.down || now < lastPress + HELD;
  return { down, times };
}

function show(frame) {
  screen = frame;
  if (!frame.times) return;
  if (frame.times.length !== latest.length) delays = []; // another queue
  latest = frame.times;
  delays = [...delays.slice(-4), 1000 * (now - latest[0])];
  const mean = delays.reduce((sum, ms) => sum + ms) / delays.length;
  watch("delay", mean);
  verdict(`${Math.round(mean)} ms late on average`, mean <= budget());
}

// Fills a shape, in the lane's colour if it shows the press.
function light(g, lit, trace) {
  g.beginPath();
  trace();
  g.fillStyle = lit ? "lane" : "ground";
  g.fill();
  g.stroke();
}

function drawPipeline(g) {
  const slot = (index) => 240 - 28 * queue.length + 56 * index + 4;
  g.strokeStyle = "rule";
  g.lineWidth = 2;
  g.beginPath();
  g.moveTo(50, 24);
  g.lineTo(420, 24);
  g.stroke();
  g.strokeStyle = "solid";
  g.lineWidth = 1.5;
  light(g, down, () => g.arc(44, 24, 14, 0, 2 * Math.PI));
  queue.forEach((frame, index) => {
    light(g, frame.down, () => g.rect(slot(index), 10, 48, 28));
  });
  light(g, screen.down, () => g.rect(402, 5, 60, 33));
  g.fillStyle = "solid";
  g.fillRect(422, 40, 20, 2);
  g.fillStyle = "muted";
  g.fillText("button", 44, 53);
  g.fillText("queue", 240, 53);
  g.fillText("screen", 432, 53);
}

// The last press: its wait to be read, then a bar for each frame in the queue.
function drawTimeline(g) {
  const total = 1000 * (latest.at(-1) - latest[0]);
  const across = (ms) => 16 + (ms * 300) / Math.max(total, 80);
  const at = latest.map((time) => across(1000 * (time - latest[0])));
  for (let i = 1; i < at.length; i++) {
    g.fillStyle = i === 1 ? "rule" : "lane";
    g.fillRect(at[i - 1], 72, Math.max(at[i] - at[i - 1] - 2, 1), 14);
  }
  g.fillStyle = "text";
  g.fillRect(across(budget()), 67, 1.5, 24);
  g.fillStyle = "muted";
  g.fillText(`${budget()} ms`, across(budget()), 101);
  g.fillStyle = "text";
  g.textAlign = "right";
  g.fillText(`last press: ${Math.round(total)} ms`, 470, 79);
}

function draw(g) {
  g.textAlign = "center";
  g.textBaseline = "middle";
  drawPipeline(g);
  if (latest.length > 0) drawTimeline(g);
}
