let last;

function frame(now) {
  const dt = Math.min(now - (last ?? now), 100) / 1000;
  last = now;
  update(dt); // right: measure, then step
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
