// What a file in widgets/ exports: the component that draws one kind of Python widget.
import type { ComponentChildren } from "preact";
import type { WhenBusy } from "./link";
import type { Widgets } from "./wire";

export type Send<Request> = (request: Request, whenBusy?: WhenBusy) => void;

export interface Props<Kind extends keyof Widgets> {
  screen: Widgets[Kind]["screen"];
  send: Send<Widgets[Kind]["request"]>;
}

export type Draws<
  Kind extends keyof Widgets,
  Component extends (props: Props<Kind>) => ComponentChildren,
> = Component;
