// A ball falls on round bumpers, and each bounce multiplies any small difference.
const ball = { x: 283, y: 20, vx: 0, vy: 0 };

function update(dt) {
  ball.x += ball.vx * dt;
  ball.y += (ball.vy + 450 * dt) * dt;
  ball.vy += 900 * dt;
  if (ball.x < 6 || ball.x > 594) ball.vx = Math.sign(300 - ball.x) * Math.abs(ball.vx);
  for (let x = 0; x <= 600; x += 50) {
    const dx = ball.x - x;
    const dy = ball.y - 130;
    const square = dx * dx + dy * dy;
    const inward = (ball.vx * dx + ball.vy * dy) / square;
    if (square < 42 * 42 && inward < 0) {
      ball.vx -= 2 * inward * dx;
      ball.vy -= 2 * inward * dy;
    }
  }
  watch("x", ball.x);
}

function draw(g) {
  const disc = (style, x, y, radius) => {
    g.fillStyle = style;
    g.beginPath();
    g.arc(x, y, radius, 0, 2 * Math.PI);
    g.fill();
  };
  for (let x = 0; x <= 600; x += 50) disc("rule", x, 130, 34);
  disc("lane", ball.x, ball.y, 7);
}
