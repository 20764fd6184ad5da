function frame(now) {
  // now is the frame's time in ms. update takes seconds.
  update(1 / 60);
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
