let last;
let dt = 0;

function frame(now) {
  update(dt); // wrong: this is the length of the frame before
  dt = Math.min(now - (last ?? now), 100) / 1000;
  last = now;
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
