import { sprite } from "#games/hopper/engine/figures.ts";

export const CHILLI = sprite(`
  .........gg...
  ........gG....
  .......ggGgG..
  ......rgGGGr..
  .....rprrrrrR.
  .....rprrrrrR.
  .....rprrrrR..
  ....rprrrrrR..
  ....rrrrrrR...
  r..rrrrrrRR...
  RrrrrrrRRR....
  .RRRRRRR......`);

export const SPRING = sprite(`
  ........yy........
  .......ywwy.......
  ......ywwwwy......
  .....ywwwwwwy.....
  ....yyyywwyyyy....
  .......ywwy.......
  .......yyyy.......
  ..................
  ..................
  tttttttttttttttttt
  twwwwttttttttttttT
  TTTTTTTTTTTTTTTTTT
  ...wwwwwwwss......
  ......sswwwwwww...
  ...wwwwwwwss......
  ......sswwwwwww...
  ...wwwwwwwss......
  ......sswwwwwww...
  .TTTTTTTTTTTTTTTT.`);

export const DOOR = sprite(`
  ....bbbbbbbb....
  ..bbttttttttbb..
  .btbbbbbbbbbbBb.
  btbbbwwwwwwbbbBb
  btbbwttwwttwbbBb
  btbbwttwwttwbbBb
  btbbwwwwwwwwbbBb
  btbbwttwwttwbbBb
  btbbwwwwwwwwbbBb
  btbbbbbbbbbbbbBb
  SStbbbbbbbbbbbBb
  SSbbbbbbbbbyybBb
  btbbbbbbbbbyYbBb
  btbbbbbbbbbbbbBb
  btbbBBBBBBBBbbBb
  btbbBbbbbbbtbbBb
  btbbBbbbbbbtbbBb
  btbbBbbbbbbtbbBb
  SStbBbbbbbbtbbBb
  SSbbBbbbbbbtbbBb
  btbbttttttttbbBb
  btbbbbbbbbbbbbBb
  BBBBBBBBBBBBBBBB`);

export const BRICK = sprite(`
  eeeeeeeNeeeeee
  eyyyyyNyyyyyyY
  eyyyyyyNyyNyyY
  eyNNyyyyNNyyyY
  eyyyNyyyNyyyyY
  YYYYNYYYYNYYYY`);

export const STAR = sprite(`
  .y.
  ywy
  .y.`);
