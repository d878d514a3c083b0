import { Glyph } from "./Glyph";

export function ProjectorButton() {
  function toggle(event: MouseEvent) {
    const home = (event.currentTarget as Element).closest(".rulewidgets")?.parentElement;
    if (document.fullscreenElement) document.exitFullscreen();
    else home?.requestFullscreen();
  }
  if (!document.fullscreenEnabled) return null;
  return (
    <button
      type="button"
      class="rw-control"
      title="Projector mode"
      aria-label="Projector mode"
      onClick={toggle}
    >
      <Glyph name="projector" />
    </button>
  );
}
