// Two runners keep pace with a camera, at 2000 px a second.
let camera = 0;
let wrong = 0;
let right = 0;
let before = 1 / 60;

function update(dt) {
  camera += 2000 * dt;

  wrong += 2000 * before; // wrong: the frame before's dt
  before = dt;

  right += 2000 * dt; // right: this frame's own

  watch("wrong lag", Math.round(camera - wrong));
  watch("right lag", Math.round(camera - right));
}

function draw(g) {
  g.fillStyle = "alarm";
  g.fillText("wrong", 8, 40);
  g.fillRect(300 + wrong - camera, 24, 24, 24);
  g.fillStyle = "lane";
  g.fillText("right", 8, 88);
  g.fillRect(300 + right - camera, 72, 24, 24);
}
