// A puck keeps 98.5% of its speed in each sixtieth of a second.
let speed = 450;
let distance = 0;

function update(dt) {
  speed *= 0.985;
  distance += speed * dt;
  watch("distance", distance);
}

function draw(g) {
  g.fillStyle = "solid";
  g.fillRect(0, 80, 600, 2);
  g.fillRect(514, 30, 2, 50);
  g.fillStyle = "lane";
  g.fillRect(distance + 8, 64, 28, 16);
}
