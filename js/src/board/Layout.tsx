import { unbrokenSums } from "../parts/wording";
import type { LayoutNode, PlateNode } from "../wire";
import { Note, useClickable } from "./Card";
import { colourOf, useTable } from "./table";
import { Zone } from "./Zone";

export function Layout({ node }: { node: LayoutNode }) {
  if (node.type === "zone") return <Zone zone={node} />;
  if (node.type === "plate") return <Plate plate={node} />;
  if (node.type === "note") {
    return (
      <div class="rw-note" data-role={node.role}>
        {node.lines.map(([style, text], index) => (
          <span key={index} data-style={style}>
            {unbrokenSums(text)}
          </span>
        ))}
      </div>
    );
  }
  return (
    <div class={node.across ? "rw-box rw-across" : "rw-box"} data-role={node.role}>
      {node.children.map((child, index) => (
        <Layout key={"key" in child ? child.key : index} node={child} />
      ))}
    </div>
  );
}

function Plate({ plate }: { plate: PlateNode }) {
  const { screen } = useTable();
  const who = Object.hasOwn(screen.computer, plate.name) ? "computer" : "";
  const tag = plate.tag || (plate.toMove ? "to move" : who);
  const amounts = plate.counters.map(({ label, value, goal }) =>
    goal ? `${value} of ${goal} ${label}` : `${value} ${label}`,
  );
  const clickable = useClickable(
    plate.key,
    [plate.name, tag, ...amounts].filter(Boolean).join(", "),
  );
  return (
    <button
      type="button"
      class="rw-plate"
      data-colour={colourOf(plate.name, screen.players)}
      data-to-move={plate.toMove || undefined}
      {...clickable}
    >
      <span class="rw-player">
        <b>{plate.name}</b>
        <small>{tag}</small>
      </span>
      {plate.counters.map(({ label, value, goal }) => (
        <span key={label} class="rw-counter" data-goal={goal}>
          <b>{value.toLocaleString("en")}</b>
          {goal ? ` / ${goal.toLocaleString("en")} ` : " "}
          {label}
          {goal && <span class="rw-meter" style={{ "--filled": Math.min(value / goal, 1) }} />}
        </span>
      ))}
      <Note on={plate.key} />
    </button>
  );
}
