import "./display.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HEIGHT, WIDTH } from "#games/hopper/engine/stages.ts";
import { settings } from "../settings.ts";
import { type Renderer, VIEW_HEIGHT } from "./renderer.ts";
import { HEADROOM } from "./stages/look.ts";
import { TickClock } from "./tick-clock.ts";

/** From the water to above the highest floor that there can be, with the bars over it. */
const WHOLE_TOWER = 332;

interface Props {
  renderer: Renderer;
  label: string;
  /** Called for each tick, with the time at which it fell due. */
  onTick(time: number): void;
  /** Called for each frame that has something new to show. */
  onFrame(): void;
}

/** Held upright, a screen has room for more of the tower than the usual view. A wide one can shrink it to fit. */
function fit({ clientWidth: width, clientHeight: height }: HTMLElement): { rows: number; scale: number } {
  const isUpright = innerHeight > innerWidth;
  const least = settings.peek().scrolling === "none" ? WHOLE_TOWER : VIEW_HEIGHT;
  const most = Math.min(width / WIDTH, height / least) * devicePixelRatio;
  // Uneven pixels show only where they are large, so a dense screen is filled unless a whole number nearly does.
  const whole = Math.floor(most);
  const scale = (whole / most >= (devicePixelRatio < 2 ? 0.7 : 0.95) ? whole : most) / devicePixelRatio;
  const rows = isUpright ? Math.min(HEIGHT + HEADROOM / 2, Math.floor(height / scale)) : least;
  // Large text can leave the picture no room at all.
  return most > 0 ? { rows: Math.max(least, rows), scale } : { rows: VIEW_HEIGHT, scale: 0 };
}

/** The renderer's canvas, as large as fits, and the clock that drives it. */
export function Display(props: Props) {
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const { renderer } = props;
    const element = box.current;
    if (!element) return;
    element.append(renderer.canvas);
    const resizes = new ResizeObserver(() => {
      const { rows, scale } = fit(element);
      renderer.resize(rows);
      renderer.canvas.style.width = `${WIDTH * scale}px`;
      latest.current.onFrame();
    });
    resizes.observe(element);

    const clock = new TickClock();
    let unshown = 0;
    let frame = requestAnimationFrame(function onFrame(now) {
      frame = requestAnimationFrame(onFrame);
      for (const time of clock.due(now)) {
        latest.current.onTick(time);
        unshown++;
      }
      if (unshown < (settings.peek().batterySaver ? 2 : 1)) return;
      unshown = 0;
      latest.current.onFrame();
    });
    return () => {
      resizes.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [settings.value.scrolling]);

  return <div ref={box} class="hopper-display" role="img" aria-label={props.label} />;
}
