// The little of JupyterLab that the extension touches. Its own typings and builder would add
// hundreds of packages to every install, so the browser tests hold these to the truth.

export interface Signal<T = unknown> {
  connect(slot: (sender: unknown, value: T) => void): void;
}

export interface Widget {
  id: string;
  readonly node: HTMLElement;
  readonly isVisible: boolean;
  readonly isHidden: boolean;
  readonly isDisposed: boolean;
  setHidden(hidden: boolean): void;
  toggleClass(name: string, force: boolean): void;
}

export interface Output {
  data?: Record<string, unknown>;
  ename?: string;
}

export interface Cell extends Widget {
  readonly ready: Promise<void>;
  readonly model: {
    readonly id: string;
    readonly type: string;
    readonly executionCount?: number | null;
    readonly trusted: boolean;
    readonly sharedModel: { getSource(): string };
    readonly outputs?: { toJSON(): Output[]; set(index: number, output: Output): void };
    readonly contentChanged: Signal;
    getMetadata(key: string): unknown;
  };
}

interface Reply<Content> {
  content: { status: string } & Content;
}

export interface Kernel {
  readonly status: string;
  readonly connectionStatus: string;
  readonly info: Promise<{ language_info: { name: string } }>;
  requestExecute(content: { code: string; silent?: boolean; stop_on_error?: boolean }): {
    done: Promise<Reply<{ ename?: string; evalue?: string }>>;
  };
  requestCommInfo(content: { target_name: string }): Promise<Reply<{ comms?: object }>>;
  interrupt(): Promise<void>;
  reconnect(): Promise<void>;
}

export interface SessionContext {
  readonly ready: Promise<void>;
  readonly session: { kernel: Kernel | null } | null;
  readonly kernelChanged: Signal<{ oldValue: Kernel | null }>;
  readonly statusChanged: Signal<string>;
  changeKernel(options: { name?: string }): Promise<unknown>;
}

export interface Panel extends Widget {
  readonly content: {
    readonly widgets: readonly Cell[];
    readonly activeCell: Cell | null;
    scrollToCell(cell: Cell): Promise<void>;
  };
  readonly contentHeader: { addWidget(widget: Widget): void };
  readonly toolbar: Widget;
  readonly sessionContext: SessionContext;
  readonly context: {
    readonly path: string;
    readonly localPath: string;
    readonly ready: Promise<void>;
    readonly model: {
      dirty: boolean;
      readonly defaultKernelName: string;
      readonly cells: { changed: Signal };
      getMetadata(key: string): unknown;
      toJSON(): { cells: { cell_type: string; source: string | string[] }[] };
    };
  };
}

export interface App {
  readonly restored: Promise<unknown>;
  readonly commands: { execute(id: string, args: object): Promise<unknown> };
  readonly serviceManager: Record<"kernels" | "sessions", { refreshRunning(): Promise<void> }> & {
    serverSettings: { baseUrl: string };
  };
  readonly shell: {
    readonly currentWidget: Widget | null;
    readonly currentChanged?: Signal;
    readonly leftCollapsed?: boolean;
    add(widget: Widget, area: string, options: { rank: number }): void;
    widgets(area: string): Iterable<Widget>;
    collapseLeft?(): void;
    expandLeft?(): void;
    isSideTabBarVisible?(side: string): boolean;
    toggleSideTabBarVisibility?(side: string): void;
  };
}

export interface Tracker {
  readonly widgetAdded: Signal<Panel>;
  forEach(visit: (panel: Panel) => void): void;
}

/** What we borrow from the packages that the page has loaded already. */
export interface Borrowed {
  Dialog: { tracker: { filter(keep: () => boolean): { reject(): void }[] } } & Record<
    "okButton" | "warnButton" | "cancelButton",
    (options?: { label: string }) => object
  >;
  showDialog(options: {
    title: string;
    body: string | Widget;
    buttons: object[];
  }): Promise<{ button: { accept: boolean; label: string } }>;
  ServerConnection: {
    makeRequest(url: string, init: RequestInit, settings: object): Promise<Response>;
  };
  CodeCell: {
    execute(cell: Cell, session: SessionContext): Promise<Reply<object> | undefined>;
  };
  PageConfig: { getOption(name: string): string };
  INotebookTracker: unknown;
  NotebookActions: {
    executionScheduled: Signal<{ cell: Cell }>;
    executed: Signal<{ cell: Cell; success: boolean }>;
  };
  Widget: new (options: { node: HTMLElement }) => Widget;
}

/** Filled in before the plugin starts. */
export const jupyter = {} as Borrowed;

export const sourceOf = (cell: Cell) => cell.model.sharedModel.getSource();

export function hasTag(cell: Cell, tag: string): boolean {
  const tags = cell.model.getMetadata("tags");
  return Array.isArray(tags) && tags.includes(tag);
}

export const codeCells = (panel: Panel) =>
  panel.content.widgets.filter((cell) => cell.model.type === "code" && sourceOf(cell).trim());

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
