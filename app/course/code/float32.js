// The game has been running for three days.
const START = 3 * 24 * 3600;
let wrong = START;
let right = START;

function update(dt) {
  wrong = Math.fround(wrong + dt); // wrong: 32 bits now count in 64ths of a second
  right += dt; // right: 64 bits

  watch("wrong seconds", wrong - START);
  watch("right seconds", right - START);
}

function draw(g) {
  g.fillStyle = "alarm";
  g.fillText("wrong", 8, 40);
  g.fillRect(70 + (((wrong - START) * 80) % 520), 24, 24, 24);
  g.fillStyle = "lane";
  g.fillText("right", 8, 88);
  g.fillRect(70 + (((right - START) * 80) % 520), 72, 24, 24);
}
