// Two players jump with the same speed.
const wrong = { y: 0, speed: 150, top: 0 };
const right = { y: 0, speed: 150, top: 0 };

function update(dt) {
  wrong.speed -= 6; // wrong: gravity has no dt
  wrong.y += wrong.speed * dt;

  right.y += (right.speed - 180 * dt) * dt; // right: the mean speed of this step
  right.speed -= 360 * dt;

  for (const p of [wrong, right]) p.top = Math.max(p.top, p.y);
  watch("wrong height", wrong.top);
  watch("right height", right.top);
}

function draw(g) {
  for (const [p, x, name] of [[wrong, 200, "wrong"], [right, 380, "right"]]) {
    g.fillStyle = p === wrong ? "alarm" : "lane";
    g.fillRect(x, 84 - Math.max(p.y, 0), 20, 20);
    g.fillRect(x - 20, 82 - p.top, 60, 1);
    g.fillText(name, x + 50, 100);
  }
  g.fillStyle = "solid";
  g.fillRect(0, 104, 600, 2);
}
