// Four walkers leave the middle at 50 px a second, two each way.
const wrong = { east: 0, west: 0 };
const right = { east: 0, west: 0 };

function update(dt) {
  wrong.east = Math.floor(wrong.east + 50 * dt); // wrong: the fraction is lost
  wrong.west = Math.floor(wrong.west - 50 * dt);

  right.east += 50 * dt; // right: round only to draw
  right.west -= 50 * dt;

  watch("wrong east", wrong.east);
  watch("wrong west", wrong.west);
  watch("right east", right.east);
}

function draw(g) {
  for (const [pair, y, name] of [[wrong, 24, "wrong"], [right, 72, "right"]]) {
    g.fillStyle = pair === wrong ? "alarm" : "lane";
    g.fillText(name, 8, y + 16);
    g.fillRect(290 + Math.round(pair.east), y, 20, 24);
    g.fillRect(290 + Math.round(pair.west), y, 20, 24);
  }
  g.fillStyle = "solid";
  g.fillRect(299, 10, 2, 100);
}
