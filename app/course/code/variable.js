const STEP = 1 / 60;
let last;

function frame(now) {
  last ??= now;
  const elapsed = (now - last) / 1000;
  last = now;
  // Add elapsed to the time owed, and pay that off in steps of STEP.
  update(elapsed);
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
