// A phone's line to the class. It comes back by itself, and sends again what was not answered.
import type { ToPhone } from "../wire";

export type LineState = "connecting" | "up" | "down" | "away" | "slow" | "ended";

const PING_MS = 3000;
const DEAD_MS = 8000;
const SLOW_MS = 2500;

/** This phone's own secret for this class. Without storage it lasts until a reload. */
function ownSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const key = `rulewidgets:${location.pathname}`;
    localStorage.setItem(key, localStorage.getItem(key) ?? fresh);
    return localStorage.getItem(key) ?? fresh;
  } catch {
    return fresh;
  }
}

export class ClassLine {
  state: LineState = "connecting";
  private readonly secret = ownSecret();
  private socket?: WebSocket;
  private unanswered: { message: { do: string; id?: string }; since: number } | null = null;
  private greeting = true;
  private pingedAt = 0;
  private failures = 0;
  private retry = 0;

  constructor(
    private readonly hear: (message: ToPhone) => void,
    private readonly changed: () => void,
  ) {
    this.connect();
    setInterval(() => this.check(), PING_MS / 3);
    const wake = () => !document.hidden && this.state === "down" && this.connect();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("offline", () => this.drop());
  }

  send(message: { do: string; id?: string }): void {
    this.unanswered = { message, since: Date.now() };
    if (!this.greeting) this.write(message);
  }

  greet(): void {
    this.greeting = true;
    this.write({ do: "hello", secret: this.secret });
  }

  private write(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private connect(): void {
    clearTimeout(this.retry);
    this.abandon();
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${location.pathname}/line`,
    );
    this.socket = socket;
    this.pingedAt = Date.now();
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.drop();
  }

  private abandon(): void {
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = undefined;
    this.greeting = true;
  }

  private drop(): void {
    this.abandon();
    if (this.state === "ended") return;
    this.become("down");
    clearTimeout(this.retry);
    // Spread out, so that a whole class does not knock at once.
    const pause = Math.min(250 * 2 ** this.failures++, 3000) * (0.5 + Math.random() / 2);
    this.retry = window.setTimeout(() => this.connect(), pause);
  }

  private receive(message: ToPhone): void {
    this.pingedAt = this.failures = 0;
    if (message.gateway === "back") this.greet();
    if (message.gateway === "away" || message.gateway === "ended") this.become(message.gateway);
    if (message.gateway) return;
    const waiting = this.unanswered?.message;
    const answered = waiting?.id ? message.reply?.ack === waiting.id : !this.greeting;
    if (answered) this.unanswered = null;
    this.hear(message);
    if (this.greeting && waiting && !answered) this.write(waiting);
    this.greeting = false;
    this.become("up");
  }

  private ticks = 0;
  private check(): void {
    if (document.hidden) this.pingedAt = 0;
    if (document.hidden || !this.socket) return;
    const now = Date.now();
    if (this.state === "up" && now - (this.unanswered?.since ?? now) > SLOW_MS) this.become("slow");
    if (this.pingedAt && now - this.pingedAt > DEAD_MS) this.drop();
    else if (!this.pingedAt && ++this.ticks % 3 === 0) {
      this.pingedAt = now;
      this.write({ do: "ping" });
    }
  }

  private become(state: LineState): void {
    if (state === this.state) return;
    this.state = state;
    this.changed();
  }
}
