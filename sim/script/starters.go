package script

// StarterLoop is what loop=code runs if the link has no code.
const StarterLoop = `// update(dt) steps the game by dt seconds. draw(blend) shows it.
const STEP = 1 / 60;
let last;
let owed = 0;

function frame(now) {
  last ??= now;
  owed += Math.min((now - last) / 1000, 0.25);
  last = now;
  while (owed >= STEP) {
    update(STEP);
    owed -= STEP;
  }
  draw(owed / STEP);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
`

// StarterScene is what scene=code runs if the link has no code.
const StarterScene = `// This steps the game. Try taking "* dt" away.
let x = 0;

function update(dt) {
  x += 120 * dt;
  watch("x", x);
}

// g is like a canvas's 2D context, 600 by 120.
function draw(g) {
  g.fillStyle = "solid";
  g.fillRect(0, 90, 600, 2);
  g.fillStyle = "lane";
  g.fillRect(x % 600, 66, 24, 24);
}
`
