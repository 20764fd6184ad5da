// A panel slides from 0 to 250 on a spring.
const wrong = { x: 0, speed: 0, furthest: 0 };
const right = { x: 0, speed: 0, furthest: 0 };

function spring(s, dt) {
  s.speed += (60 * (250 - s.x) - 9 * s.speed) * dt;
  s.x += s.speed * dt;
  s.furthest = Math.max(s.furthest, Math.abs(s.x));
}

function update(dt) {
  spring(wrong, dt); // wrong: one step, however long

  const pieces = Math.ceil(dt / 0.004); // right: cut a long step up
  for (let i = 0; i < pieces; i++) spring(right, dt / pieces);

  watch("wrong furthest", wrong.furthest);
  watch("right furthest", right.furthest);
}

function draw(g) {
  g.fillStyle = "alarm";
  g.fillText("wrong", 8, 40);
  g.fillRect(70 + wrong.x, 24, 24, 24);
  g.fillStyle = "lane";
  g.fillText("right", 8, 88);
  g.fillRect(70 + right.x, 72, 24, 24);
}
