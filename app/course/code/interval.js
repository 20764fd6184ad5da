// wrong: a timer takes whole ms, so 1000 / 60 is 16, and that is 62.5 a second
setInterval(() => {
  update(1 / 60);
  draw();
}, 1000 / 60);
