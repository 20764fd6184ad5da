const STEP = 1 / 60;
let last;
let owed = 0;

function frame(now) {
  last ??= now;
  owed += (now - last) / 1000;
  last = now;
  while (owed >= STEP) {
    update(STEP);
    owed -= STEP;
  }
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
