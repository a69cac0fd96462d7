import { type Brush, bake, OUTLINE, times } from "./brush.ts";

/** Three pixels by five. Each digit of a glyph is one row, in octal. */
const GLYPHS = `
  0:75557 1:26227 2:71747 3:71317 4:55711 5:74717 6:74757 7:71122 8:75757 9:75717
  A:25755 B:65656 C:34443 D:65556 E:74647 F:74644 G:34553 H:55755 I:72227 J:11152 K:55655 L:44447 M:57755
  N:65555 O:25552 P:65644 Q:25563 R:65655 S:34216 T:72222 U:55557 V:55552 W:55775 X:55255 Y:55222 Z:71247
  +:02720 !:22202 ?:61202 ¡:20222 ¿:20243 ':22000 -:00700 .:00002 ,:00024`;

const glyphs = new Map<string, HTMLCanvasElement>();

/** One row for each accent, and where it goes: clear of the top of the letter, or just under it. */
const ACCENTS: Record<string, [pixels: number, row: number]> = {
  "\u0300": [6, -2],
  "\u0301": [3, -2],
  "\u0302": [2, -2],
  "\u0303": [7, -2],
  "\u0308": [5, -2],
  "\u0327": [2, 5],
};
const HEADROOM = 2;

/** The lettering has only capitals. */
export const capitals = (text: string): string =>
  text.normalize("NFKC").toUpperCase().replaceAll("Æ", "AE").replaceAll("Œ", "OE").replaceAll("’", "'");

export const widthOf = (text: string, size: number): number => (capitals(text).length * 4 - 1) * size;

export const canWrite = (text: string): boolean =>
  [...text].every((letter) => {
    const [plain, accent] = letter.normalize("NFD");
    return letter === " " || (GLYPHS.includes(`${plain}:`) && (!accent || accent in ACCENTS));
  });

function glyph(letter: string, colour: string, size: number): HTMLCanvasElement {
  const key = letter + colour + size;
  const image =
    glyphs.get(key) ??
    bake(3 * size + 2, (HEADROOM + 6) * size + 2, (brush) => {
      const [plain, accent = ""] = letter.normalize("NFD");
      const at = GLYPHS.indexOf(`${plain}:`) + 2;
      const rows = [...GLYPHS.slice(at, at + 5)].map((digit, y) => [Number(digit), y]);
      for (const edge of at < 2 ? [] : [1, 0]) {
        for (const [pixels = 0, y = 0] of [...rows, ACCENTS[accent] ?? []]) {
          times(3, (x) => {
            if ((pixels & (4 >> x)) === 0) return;
            const side = size + edge * 2;
            brush.rect(
              edge ? OUTLINE : colour,
              x * size + 1 - edge,
              (HEADROOM + y) * size + 1 - edge,
              side,
              side,
            );
          });
        }
      }
    });
  glyphs.set(key, image);
  return image;
}

/** `align` is 0 to start at x, 0.5 to centre on it and 1 to end there. */
export function write(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  { colour = "#fffaf0", size = 1, align = 0.5 } = {},
): void {
  const letters = capitals(text);
  const left = Math.round(x - widthOf(text, size) * align) - 1;
  times(letters.length, (i) =>
    brush.image(glyph(letters.charAt(i), colour, size), left + i * 4 * size, y - HEADROOM * size - 1),
  );
}
