// A stiff joint is stretched by 30 px and let go. It should never stretch further.
const STIFFNESS = 4000; // a step must be under 2 / Math.sqrt(STIFFNESS), or 1/32 s
const wrong = { x: 30, speed: 0, most: 30 };
const right = { x: 30, speed: 0, most: 30 };

function pull(joint, dt) {
  joint.speed -= (STIFFNESS * joint.x + joint.speed) * dt;
  joint.x += joint.speed * dt;
  joint.most = Math.min(Math.max(joint.most, Math.abs(joint.x)), 300);
}

function update(dt) {
  pull(wrong, dt); // wrong: at the game's own step rate

  const pieces = Math.ceil(dt * 1000); // right: at a rate that suits the joint
  for (let i = 0; i < pieces; i++) pull(right, dt / pieces);

  watch("wrong stretch", wrong.most);
  watch("right stretch", Math.round(right.most));
}

function draw(g) {
  g.fillStyle = "alarm";
  g.fillText("wrong", 8, 40);
  g.fillRect(70 + (230 + wrong.x), 24, 24, 24);
  g.fillStyle = "lane";
  g.fillText("right", 8, 88);
  g.fillRect(70 + (230 + right.x), 72, 24, 24);
}
