// right: each wait is until a deadline, so the rounding does not add up
const PERIOD = 1000 / 60;
let due = performance.now() + PERIOD;

function tick() {
  update(PERIOD / 1000);
  draw();
  due = Math.max(due + PERIOD, performance.now() - 250);
  setTimeout(tick, due - performance.now());
}
setTimeout(tick, PERIOD);
