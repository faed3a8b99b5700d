// Ten seconds of the blocks in the first argument, in matter-js with the settings in the second.
// benches/game/collapse.rs runs it.

import Matter from "matter-js";

const { Bodies, Composite, Engine, Vector } = Matter;
const RUNS = 5;
const [blocks, { slop, ...iterations }] = process.argv.slice(2).map((argument) => JSON.parse(argument));

function run() {
  const start = performance.now();
  // A unit is a centimetre, and y points down. Bodies may sleep, as they do in arclab.
  const engine = Engine.create({ enableSleeping: true, gravity: { y: 0.981 }, ...iterations });
  const bodies = blocks.map(([[x, y], [width, height]]) => Bodies.rectangle(x, -y, width, height, { friction: 0.7, frictionAir: 0, slop }));
  Composite.add(engine.world, [...bodies, Bodies.rectangle(3000, 1000, 30_000, 2000, { isStatic: true, slop })]);
  for (let step = 0; step < 600; step++) Engine.update(engine, 1000 / 60);
  const ms = performance.now() - start;
  const moved = bodies.map(({ position }, n) => Vector.magnitude(Vector.sub(position, { x: blocks[n][0][0], y: -blocks[n][0][1] })));
  return { ms, moved: Math.max(...moved), left: bodies.length };
}

console.log(JSON.stringify(Array.from({ length: RUNS }, run).sort((a, b) => a.ms - b.ms)[RUNS >> 1]));
