import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { hostOf, KERNEL_NEWS, type NotebookHost, returnToPlace } from "../host";
import { useWidget } from "./context";

/** Says when Python is slow, gone, or has raised an error, and brings a lost kernel back. */
export function Alarm() {
  const { link, model } = useWidget();
  const anchor = useRef<HTMLSpanElement>(null);
  const [, refresh] = useReducer<number, unknown>((times) => times + 1, 0);

  useEffect(() => {
    let timer = 0;
    function arrive() {
      const trails = hostOf(anchor.current)?.trails;
      if (!trails) {
        // Jupyter draws a widget first, and only then puts it in its cell.
        if (anchor.current?.isConnected === false) timer = window.setTimeout(arrive, 50);
        return;
      }
      returnToPlace(trails, link, model);
      if (trails.refocus) anchor.current?.parentElement?.focus({ preventScroll: true });
      trails.refocus = false;
    }
    arrive();
    document.addEventListener(KERNEL_NEWS, refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener(KERNEL_NEWS, refresh);
    };
  }, [link, model]);

  const host = hostOf(anchor.current);
  const lost = host !== undefined && host.lostAt > link.openedAt;
  return (
    <>
      <span ref={anchor} hidden />
      {lost || link.silent ? (
        <div class="rw-silence">
          <Silence host={host} lost={lost} />
        </div>
      ) : (
        link.waiting && link.slow && <p class="rw-waiting">Waiting for Python…</p>
      )}
      {link.fault && (
        <p class="rw-alarm" role="alert">
          <b>Something went wrong in Python.</b> {link.fault}{" "}
          <button type="button" class="rw-button" onClick={link.dismiss}>
            Close
          </button>
        </p>
      )}
    </>
  );
}

function Silence({ host, lost }: { host?: NotebookHost; lost: boolean }) {
  const { link } = useWidget();
  const [waking, setWaking] = useState(false);
  const [failure, setFailure] = useState("");
  function revive() {
    setWaking(true);
    setFailure("");
    host
      ?.revive()
      .catch((error: Error) => setFailure(error.message))
      .finally(() => setWaking(false));
  }
  // In a lesson, any click that needed Python is taken as "Carry on".
  const clicked = lost && link.waiting && !host?.runsOthersCode;
  useEffect(() => void (clicked && revive()), [clicked]);

  if (!host) {
    return (
      <p role="alert">
        <span>
          <b>Python is not answering.</b> If a cell is running, wait for it. Otherwise choose{" "}
          <b>Kernel ▸ Restart Kernel and Run All Cells</b> to bring this back.
        </span>
      </p>
    );
  }
  if (host.busy && !lost && !waking) {
    return (
      <p role="alert">
        <span>
          <b>Python is not answering,</b> because it is busy. You can wait for it.
        </span>
        <button type="button" class="rw-button" onClick={host.interrupt}>
          Interrupt it
        </button>
      </p>
    );
  }
  const cause = lost ? "Python has stopped." : "Python is not answering.";
  return (
    // Every board says this at once, so only the one that was clicked interrupts a screen reader.
    <p role={link.waiting || failure ? "alert" : undefined}>
      <span>
        <b>{failure || cause}</b> {host.runsOthersCode && "Carry on runs this notebook's code."}
      </span>
      <button type="button" class="rw-button rw-primary" aria-disabled={waking} onClick={revive}>
        {waking ? "Starting Python…" : "Carry on"}
      </button>
    </p>
  );
}
