import { testApart } from '../support/apart.mjs';

testApart(
  'Chromium and Firefox fight directly, through the relay and through Mosquitto',
  'tests/browser/apart/duel.mjs',
);
