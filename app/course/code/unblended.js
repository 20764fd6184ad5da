const STEP = 1 / 10;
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
  // draw(0) shows the game before the last step, and draw(1) after it.
  draw(1);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
