import { unbrokenSums } from "../../parts/wording";
import type { LayoutNode, PlateNode } from "../../wire";
import { noteOn, overlayOn, useClickable } from "./Card";
import { colourOf, useTable } from "./context";
import { isSpread, zonesOf } from "./nodes";
import { Zone } from "./Zone";

const withCommas = new Intl.NumberFormat("en").format;

export function Layout({ node }: { node: LayoutNode }) {
  const { plan, screen } = useTable();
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
  const zones = zonesOf(node);
  const owners = new Set(zones.map(({ owner }) => owner));
  const width = plan.widths[node.role];
  return (
    <div
      class={node.across !== plan.turned.includes(node.role) ? "rw-box rw-across" : "rw-box"}
      data-role={node.role}
      data-colour={owners.size === 1 ? colourOf(zones[0]?.owner ?? "", screen.players) : undefined}
      data-stretches={zones.some(isSpread) || undefined}
      style={width ? { "--least-width": width } : undefined}
    >
      {node.children.map((child, index) => (
        <Layout key={"key" in child ? child.key : index} node={child} />
      ))}
    </div>
  );
}

function Plate({ plate }: { plate: PlateNode }) {
  const table = useTable();
  const { screen } = table;
  const bot = Object.hasOwn(screen.computer, plate.name) ? screen.computer[plate.name] : undefined;
  const level = bot === "" ? "computer" : bot && `${bot} bot`;
  const tag = plate.tag || (plate.toMove ? "to move" : "");
  const amounts = plate.counters.map(({ label, value, goal }) =>
    goal ? `${value} of ${goal} ${label}` : `${value} ${label}`,
  );
  const spoken = [plate.name, level, tag, ...amounts];
  const clickable = useClickable(plate.key, spoken.filter(Boolean).join(", "));
  return (
    <div class="rw-stand" data-colour={colourOf(plate.name, screen.players)}>
      <button
        type="button"
        class="rw-plate"
        data-wide={plate.counters.length > 1 || undefined}
        data-to-move={plate.toMove || undefined}
        {...clickable}
      >
        <span class="rw-player">
          <b>{plate.name}</b>
          {noteOn(plate.key, table) ?? <small>{tag}</small>}
        </span>
        {level && <small class="rw-level">{level}</small>}
        {plate.counters.map(({ label, value, goal }) => (
          <span key={label} class="rw-counter">
            <b>{withCommas(value)}</b> {label}
            {goal && (
              <span class="rw-meter" style={{ "--filled": Math.min(value / goal, 1) }}>
                of {withCommas(goal)}
              </span>
            )}
          </span>
        ))}
      </button>
      {overlayOn(plate.key, table)}
    </div>
  );
}
