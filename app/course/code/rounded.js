// The step is kept in 32 bits, which makes it 0.9 ns longer than 1/60 s.
const STEP = Math.fround(1 / 60); // right: 1 / 60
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
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
