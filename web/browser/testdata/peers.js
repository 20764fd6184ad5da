// The wall scene's step, as somebody would write it in JavaScript and with Matter.js.
// Both fire 20,000 shots a second at 900 px/s, which keeps about 10,000 in the air,
// and return the ms that one step takes.

window.peers = {
  typedArrays() {
    const [xs, heights, through] = [new Float64Array(50000), new Float32Array(50000), new Uint8Array(50000)];
    const [stride, near, far] = [15, 440, 460];
    let [count, next, random, blocked] = [0, 0, 1, 0];
    const step = (now) => {
      for (; next < now * 20000; next++) {
        random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
        xs[count] = 900 * (now - (next + random / 2 ** 32) / 20000) - stride;
        heights[count] = (next * 1.618033988749895) % 1;
        through[count++] = 0;
      }
      let kept = 0;
      for (let i = 0; i < count; i++) {
        const x = xs[i] + stride;
        if (!through[i] && x >= near && x <= far) blocked++;
        else if (x <= 760) {
          xs[kept] = x;
          heights[kept] = heights[i];
          through[kept++] = x > far ? 1 : 0;
        }
      }
      count = kept;
    };
    for (let n = 1; n <= 2000; n++) step(n / 60);
    const start = performance.now();
    for (let n = 2001; n <= 12000; n++) step(n / 60);
    if (blocked === 0) throw new Error("nothing reached the wall");
    return (performance.now() - start) / 10000;
  },

  matter() {
    const { Engine, Bodies, Body, Composite, Events } = Matter;
    const engine = Engine.create({ gravity: { y: 0 } });
    Composite.add(engine.world, Bodies.rectangle(450, 60, 16, 200, { isStatic: true }));
    const shot = (x) => {
      // A negative group keeps shots from hitting each other, as in ticklab.
      const options = { frictionAir: 0, isSensor: true, collisionFilter: { group: -1 } };
      const body = Bodies.rectangle(x, Math.random() * 120, 4, 4, options);
      Body.setVelocity(body, { x: 15, y: 0 });
      return body;
    };
    Composite.add(
      engine.world,
      Array.from({ length: 10000 }, (_, i) => shot(i * 0.044)),
    );
    Events.on(engine, "collisionStart", ({ pairs }) => {
      for (const { bodyA, bodyB } of pairs) {
        const body = bodyA.isStatic ? bodyB : bodyA;
        Body.setPosition(body, { x: body.position.x - 440, y: body.position.y });
      }
    });
    for (let n = 0; n < 20; n++) Engine.update(engine, 1000 / 60);
    const start = performance.now();
    for (let n = 0; n < 40; n++) Engine.update(engine, 1000 / 60);
    return (performance.now() - start) / 40;
  },
};
