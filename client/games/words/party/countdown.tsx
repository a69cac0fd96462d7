import "./countdown.css";
import { useEffect } from "preact/hooks";
import { announce } from "../../../ui/messages.tsx";
import { blankBoard, Tray } from "../draw/tray.tsx";
import { sounds } from "../play/sounds.ts";

export function Countdown({ size, seconds }: { size: number; seconds: number }) {
  useEffect(() => {
    sounds.tick();
    announce(`${seconds}`);
  }, [seconds]);
  return (
    <div class="words-countdown">
      <Tray board={blankBoard(size)} />
      <strong key={seconds} role="timer">
        {seconds}
      </strong>
    </div>
  );
}
