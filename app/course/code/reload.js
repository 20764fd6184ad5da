// Two guns should each fire four shots a second.
const wrong = { wait: 0.25, ready: false, shots: 0 };
const right = { wait: 0.25, shots: 0 };

function update(dt) {
  // wrong: each line sees what the line below it did in the step before
  if (wrong.ready) Object.assign(wrong, { wait: 0.25, ready: false, shots: wrong.shots + 1 });
  wrong.ready = wrong.wait <= 0;
  wrong.wait -= dt;

  // right: count down, then act, and keep the time left over
  right.wait -= dt;
  while (right.wait <= 0) {
    right.shots++;
    right.wait += 0.25;
  }

  watch("wrong shots", wrong.shots);
  watch("right shots", right.shots);
}

function draw(g) {
  for (const [gun, y, name] of [[wrong, 30, "wrong"], [right, 76, "right"]]) {
    g.fillStyle = gun === wrong ? "alarm" : "lane";
    g.fillText(name, 8, y + 14);
    for (let i = 0; i < gun.shots % 44; i++) g.fillRect(70 + 12 * i, y, 6, 18);
  }
}
