// A slider that the examples draw for themselves: its knob is an ordinary draggable sprite.

/** `fraction` reads the value as a number from 0 to 1, `choose` is given one, and `label` words the value. */
export function addSlider(game, { x, y, width, fraction, choose, label }) {
  const knob = game.spawn({ x, y, z: 9, color: 0xffdc73, shape: { radius: 6 }, collidesWith: [], draggable: true });

  game.onStep(() => {
    if (game.pointer.dragging === knob) choose(Math.min(1, Math.max(0, (knob.x - x) / width)));
    knob.teleport(x + fraction() * width, y);
  });

  game.onDraw((pen) => {
    pen.line(x, y, x + width, y, { color: 0x675494, thickness: 3, z: 8 });
    pen.text(label(), x, y - 23, { size: 11, color: 0xfdf3e3 });
  });
}
