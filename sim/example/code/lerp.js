// In each frame, a camera closes a share of its gap.
size(480, 140);

const form = param("form", {
  label: "Share", options: ["Fixed", "From dt"],
});
const halfLife = param("halfLife", {
  label: "Half-life wanted", unit: "ms",
  min: 40, max: 300, step: 5, value: 100,
});
const slowest = param("slowest", {
  label: "Slowest machine", unit: "fps",
  min: 10, max: 60, step: 1, value: 30,
});

const SPAN = 0.6; // seconds across the chart

// The share that gives that half-life, if frames last dt.
const shareFor = (dt) => 1 - 2 ** (-dt / (halfLife() / 1000));

// Plays a machine's frames, and keeps the gap after each.
function chase(fps) {
  // The fault: a share tuned at 60 fps is used at any rate.
  const share = shareFor(form() === "Fixed" ? 1 / 60 : 1 / fps);
  const gaps = [1];
  while (gaps.length <= SPAN * fps) gaps.push(gaps.at(-1) * (1 - share));
  const seconds = (gaps.length - 1) / fps;
  return { fps, gaps, ms: (1000 * seconds) / -Math.log2(gaps.at(-1)) };
}

let machines = [];
let time = 0;

function update(dt) {
  time = (time + dt / 4) % SPAN; // in slow motion
  machines = [slowest(), 60, 144].map(chase);
  const [slow, usual, fast] = machines.map(({ ms }) => Math.round(ms));
  watch("slowHalfLife", machines[0].ms);
  watch("fastHalfLife", machines[2].ms);
  if (slow === fast) verdict(`half-life always ${usual} ms`, true);
  else verdict(`half-life ${fast} to ${slow} ms`, false);
}

// The chart: time runs across, and the camera rises to its target.
const across = (seconds) => 66 + (seconds / SPAN) * 210;
const up = (gap) => 14 + gap * 102;
const PENS = [
  { strokeStyle: "lane", lineWidth: 6, globalAlpha: 0.35 },
  { strokeStyle: "lane", lineWidth: 2.5, globalAlpha: 1 },
  { strokeStyle: "text", lineWidth: 1, globalAlpha: 1 },
];

function rule(g, left, right, y) {
  g.beginPath();
  g.moveTo(left, y);
  g.lineTo(right, y);
  g.stroke();
}

function drawAxes(g) {
  Object.assign(g, { strokeStyle: "rule", fillStyle: "muted", lineWidth: 1 });
  g.textBaseline = "middle";
  g.textAlign = "right";
  for (const [gap, name] of [[0, "target"], [0.5, "half"], [1, "start"]]) {
    rule(g, across(0), across(SPAN), up(gap));
    g.fillText(name, across(0) - 7, up(gap));
  }
  g.textAlign = "center";
  for (const ms of [0, 300, 600]) {
    g.fillText(ms ? `${ms} ms` : "0", across(ms / 1000), 129);
  }
  g.textAlign = "right";
  g.fillText("half-life", 474, 24);
}

function drawMachine(g, { fps, gaps, ms }, index) {
  const row = 50 + 26 * index;
  g.save();
  Object.assign(g, PENS[index]);
  g.beginPath();
  gaps.forEach((gap, frame) => g.lineTo(across(frame / fps), up(gap)));
  g.stroke();
  rule(g, 292, 306, row);
  g.restore();

  // A tick where the curve is half way.
  g.fillStyle = "muted";
  if (ms <= 1000 * SPAN) g.fillRect(across(ms / 1000), up(0.5), 1, up(1) - up(0.5));

  // The camera as this machine shows it now.
  const frame = Math.floor(time * fps);
  g.fillStyle = PENS[index].strokeStyle;
  g.beginPath();
  g.arc(across(frame / fps), up(gaps[frame]), 5 - index, 0, 2 * Math.PI);
  g.fill();

  g.fillStyle = "text";
  g.fillText(`${fps} fps`, 390, row);
  g.fillText(`${Math.round(ms)} ms`, 474, row);
}

function draw(g) {
  drawAxes(g);
  machines.forEach((machine, index) => drawMachine(g, machine, index));
}
