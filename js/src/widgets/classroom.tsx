import { useContext, useEffect, useState } from "preact/hooks";
import { download } from "../link";
import { single } from "../parts/clicks";
import { Projecting, useWidget } from "../parts/context";
import { Notice } from "../parts/Notice";
import { ProjectorButton } from "../parts/Projector";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import type { ClassButton, WaysIn } from "../wire";
import { GoingOn } from "./classroom/GoingOn";
import { Pupils } from "./classroom/Pupils";

export default function Classroom(props: Props<"classroom">) {
  return (
    <Root class="rw-classroom" look="" label="The class">
      <Panel {...props} />
    </Root>
  );
}

/** Panels whose names are showing. They still are after a look at a table, or at the results. */
const naming = new WeakSet<object>();

function Panel({ screen, send }: Props<"classroom">) {
  const { waysIn, results, pupils, locked } = screen;
  const projecting = useContext(Projecting);
  const { model } = useWidget();
  const [names, setNames] = useState(naming.has(model) && !document.fullscreenElement);
  function showNames(on: boolean) {
    naming[on ? "add" : "delete"](model);
    setNames(on);
  }
  const [closing, setClosing] = useState(false);
  useEffect(() => send({ do: "press", button: "hello" }, "queue"), []);
  useEffect(() => {
    if (projecting) showNames(false);
  }, [projecting]);
  const here = pupils.filter((pupil) => pupil.here).length;
  const button = (label: string, button: ClassButton["button"], primary = false) => (
    <button
      type="button"
      class={primary ? "rw-button rw-primary" : "rw-button"}
      onClick={single(() => {
        setClosing(false);
        send({ do: "press", button }, "queue");
      })}
    >
      {label}
    </button>
  );
  const takeAway = results && (
    <>
      {button("Results", "results")}
      <button type="button" class="rw-button" onClick={() => download(results.name, results.text)}>
        Download the results
      </button>
    </>
  );
  return (
    <>
      <div class="rw-header">
        <b class="rw-title">The class</b>
        {waysIn && (
          <div class="rw-tools">
            <ProjectorButton />
          </div>
        )}
      </div>
      {screen.problem && <p class="rw-notice">{screen.problem}</p>}
      <Notice />
      {waysIn ? (
        <div class="rw-class" data-going-on={!!screen.activity}>
          <WayIn ways={waysIn} locked={locked} />
          <div class="rw-body">
            <div class="rw-line">
              <b class="rw-pupil-count" role="status">
                {["Nobody is in yet", "1 pupil is in"][here] ?? `${here} pupils are in`}
              </b>
              <label>
                <input
                  type="checkbox"
                  role="switch"
                  aria-checked={names}
                  checked={names}
                  onChange={() => showNames(!names)}
                />{" "}
                Show names
              </label>
            </div>
            {here === 0 && waysIn.address && (
              <p class="rw-faint">
                Phones must be on this computer's Wi-Fi. If nobody gets in, the Wi-Fi may keep
                devices apart, or a firewall may be in the way: try a phone's hotspot.
              </p>
            )}
            <GoingOn screen={screen} send={send} names={names} button={button} />
            <Pupils screen={screen} send={send} names={names} showNames={() => showNames(true)} />
            <div class="rw-line rw-class-foot">
              {closing ? (
                <>
                  <span>The link will stop working. Results are kept.</span>
                  {button("Yes, close it", "close", true)}
                  <button type="button" class="rw-button" onClick={() => setClosing(false)}>
                    Keep it open
                  </button>
                </>
              ) : (
                <>
                  {takeAway}
                  {locked ? button("Unlock the door", "unlock") : button("Lock the door", "lock")}
                  <button type="button" class="rw-button" onClick={() => setClosing(true)}>
                    Close the class
                  </button>
                </>
              )}
            </div>
          </div>
        </div>
      ) : (
        screen.possible && (
          <div class="rw-body">
            <p>
              Pupils join by phone from a QR code, with no account or app. You then send them any
              board: a question, a puzzle, a quiz or a game.
            </p>
            <div class="rw-line">
              {button("Open the class", "open", true)}
              {takeAway}
            </div>
          </div>
        )
      )}
    </>
  );
}

function WayIn({ ways, locked }: { ways: WaysIn; locked: boolean }) {
  const { link } = useWidget();
  const [copied, setCopied] = useState(false);
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(ways.link))
      .then(
        () => setCopied(true),
        () => link.tell(`Copy this: ${ways.link}`),
      );
  return (
    <div class="rw-way-in" data-locked={locked}>
      <img src={ways.qr} alt="The QR code that joins the class" />
      <p>
        {locked ? "The door is locked." : "Scan this to join."}
        {ways.address && !locked && (
          <>
            {" "}
            Or go to <b>{ways.address}</b> and type <b>{ways.code}</b>
          </>
        )}
      </p>
      <button type="button" class="rw-button rw-unless-projecting" onClick={copy}>
        Copy link {copied && "✓"}
      </button>
    </div>
  );
}
