// The body moves in each step, and a camera chases it in each frame.
let before = 0;
let x = 0;
let last = 0;
const wrong = { name: "wrong", camera: 0, seen: 0, shake: 0 };
const right = { name: "right", camera: 0, seen: 0, shake: 0 };

function update(dt) {
  before = x;
  x += 600 * dt;
}

function draw(g, blend) {
  const now = performance.now() / 1000;
  const pull = 1 - Math.exp(-8 * (now - last));
  last = now;
  show(g, wrong, x, pull, 20); // wrong: the latest step
  show(g, right, before + (x - before) * blend, pull, 70); // right: between the last two
}

function show(g, view, bodyX, pull, y) {
  view.camera += (bodyX - view.camera) * pull;
  const seen = bodyX - view.camera;
  if (last > 1.5) view.shake = Math.max(view.shake, Math.abs(seen - view.seen));
  view.seen = seen;
  watch(`${view.name} shake`, Math.round(view.shake));
  g.fillStyle = "rule";
  for (let i = 0; i < 7; i++) g.fillRect(i * 100 - (view.camera % 100), y + 26, 50, 3);
  g.fillStyle = view === wrong ? "alarm" : "lane";
  g.fillRect(220 + seen, y, 24, 24);
  g.fillText(view.name, 8, y + 16);
}
