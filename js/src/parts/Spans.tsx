import type { Span } from "../wire";
import { Chip } from "./Rule";
import { unbrokenSums } from "./wording";

/** Narration, whose markup Python has already read. */
export function Spans({ of }: { of: Span[] }) {
  return (
    <>
      {of.map(({ style, text }, index) => {
        if (style === "rule") return <Chip key={index} id={text} />;
        const Tag = ({ bold: "b", italic: "i", plain: "span" } as const)[style];
        return <Tag key={index}>{unbrokenSums(text)}</Tag>;
      })}
    </>
  );
}
