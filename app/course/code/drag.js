// Two lists are flicked, and slide to a stop.
const wrong = { x: 0, speed: 450 };
const right = { x: 0, speed: 450 };
const RATE = -60 * Math.log(0.97); // keeps 97% in a sixtieth of a second

function update(dt) {
  wrong.speed *= 0.97; // wrong: once a step, however long that is
  wrong.x += wrong.speed * dt;

  const kept = Math.exp(-RATE * dt); // right: a function of time
  right.x += (right.speed * (1 - kept)) / RATE;
  right.speed *= kept;

  watch("wrong distance", wrong.x);
  watch("right distance", right.x);
}

function draw(g) {
  g.fillStyle = "alarm";
  g.fillText("wrong", 8, 40);
  g.fillRect(70 + wrong.x, 24, 24, 24);
  g.fillStyle = "lane";
  g.fillText("right", 8, 88);
  g.fillRect(70 + right.x, 72, 24, 24);
}
