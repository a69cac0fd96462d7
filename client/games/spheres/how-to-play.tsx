import { t } from "#i18n/macro.ts";
import { Lesson } from "../../ui/lesson.tsx";
import { Ring } from "./draw/ring.tsx";
import { drawBoard, Tray } from "./draw/tray.tsx";

export default function HowToPlay() {
  return (
    <>
      <Lesson
        title={t`Choose any square`}
        picture={<Tray board={drawBoard("..... .g... ..r.. ...b. .o...")} last={12} />}
      >{t`Four colours take turns. An empty square gets a sphere of your colour.`}</Lesson>
      <Lesson
        title={t`Or turn a sphere`}
        picture={<Ring rotation="reverse" />}
      >{t`A sphere that is already there changes to the next colour round the ring. That can win it for you, or just spoil someone’s line.`}</Lesson>
      <Lesson
        title={t`Make lines`}
        picture={
          <Tray
            board={drawBoard("r..g. .rb.. .orr. b..r. ..g..")}
            last={12}
            lines={[
              [0, 6, 12, 18],
              [12, 13],
            ]}
          />
        }
      >{t`If that square is now your colour, every line through it scores: 1 for two, 3 for three, 9 for four and 27 for five. This move scores 9 + 1.`}</Lesson>
      <Lesson
        title={t`Most points wins`}
        picture={
          <Tray board={drawBoard("gobrg bbbbb orgro rgobg .r.og")} last={7} lines={[[5, 6, 7, 8, 9]]} />
        }
      >{t`The game ends after 15 turns each, and points are never taken away. Point at a square, or hold a finger on it, to see what it would do. With the eye switched on, one tap shows a move and a second plays it. The arrow keys and Enter play too.`}</Lesson>
      <Lesson
        title={t`The duel`}
        picture={<Tray board={drawBoard("..... .rgb. .o.o. .bgr. .....")} />}
      >{t`Two people play two colours each, Red and Blue against Green and Orange. The colours still take turns and make their own lines, and your two scores are added.`}</Lesson>
    </>
  );
}
