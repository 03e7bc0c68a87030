// Fly with the arrows or WASD, and collect the coins.
export default (game) => {
  game.background = '#1a1226';
  game.state.score = 0;
  game.spawn({ tag: 'ship', x: 160, y: 90, color: '#8fdbe6', shape: { radius: 8 }, mover: 'inertia' });
  game.spawn({ tag: 'coin', x: 60, y: 60, color: '#ffdc73', shape: { radius: 4 } });

  game.onContact('ship', 'coin', (ship, coin) => {
    game.burst({ x: coin.x, y: coin.y, color: '#ffdc73' });
    coin.teleport(20 + game.random() * 280, 20 + game.random() * 140);
    game.state.score++;
  });
  game.onDraw((pen) => pen.text(`Score ${game.state.score}`, 6, 6, { size: 10 }));
};
