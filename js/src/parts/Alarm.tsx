import { useWidget } from "./context";

/** Says when Python is slow, gone, or has raised an error. */
export function Alarm() {
  const { link } = useWidget();
  return (
    <>
      {link.waiting && link.slow && !link.silent && <p class="rw-waiting">Waiting for Python…</p>}
      {link.silent && (
        <p class="rw-alarm" role="alert">
          <b>Python is not answering.</b> If a cell is running, wait for it. Otherwise the kernel
          has stopped: choose <b>Run ▸ Run All Cells</b> to bring this back.
        </p>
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
