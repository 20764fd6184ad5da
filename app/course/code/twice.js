// Two runners should cover 100 px a second.
let wrong = 0;
let right = 0;

function update(dt) {
  const speed = 6000 * dt; // wrong: this holds dt already
  wrong += speed * dt;

  right += 100 * dt; // right: a speed, times dt once

  watch("wrong x", wrong);
  watch("right x", right);
}

function draw(g) {
  g.fillStyle = "alarm";
  g.fillText("wrong", 8, 40);
  g.fillRect(70 + (wrong % 520), 24, 24, 24);
  g.fillStyle = "lane";
  g.fillText("right", 8, 88);
  g.fillRect(70 + (right % 520), 72, 24, 24);
}
