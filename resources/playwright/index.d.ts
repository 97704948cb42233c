import type { BrowserContext, TestType } from "@playwright/test";

export type UsualFault =
  | "slow init"
  | "failed init"
  | "failed createWnd"
  | "failed start"
  | "hanging start"
  | "late start"
  | "late stop"
  | "dropped connection";

/** The kind of a call, as in the table. */
export type Kind = "createWnd" | "init" | "play" | "play_batch" | "close" | "close_batch";

/** The members of the attach protocol's `fault` command. A list of kinds sets a fault for each. */
export interface Fault {
  kind?: Kind | Kind[];
  subject?: string;
  count?: number;
  fail?: number;
  hang?: number;
  answers?: ("ok" | "fail" | "refuse" | "hang")[];
  latency_ms?: number | number[] | { min: number; max: number };
  hold?: "call" | "answer";
}

export interface HeldCall {
  call: number;
  kind: Kind;
  /** Its first camera. */
  subject: string;
}

export interface Mistake {
  /** A fixed word, such as "ghost-video". */
  mistake: string;
  title: string;
  /** What happened, and the cure. */
  text: string;
}

export interface StandIn {
  /** Where the stand-in serves its example pages. */
  readonly url: string;
  /** Sets a fault until the test ends. */
  fault(fault: Fault): Promise<void>;
  /** The next call of this kind fails. */
  failNext(kind: Kind | Kind[]): Promise<void>;
  /** The next call of this kind gets no answer. */
  hangNext(kind: Kind | Kind[]): Promise<void>;
  /** The next call of this kind lands after this time. */
  delayNext(kind: Kind | Kind[], milliseconds: number): Promise<void>;
  /** The next call of this kind waits for `release()`. */
  holdNext(kind: Kind | Kind[]): Promise<void>;
  /** The connection drops while the next call of this kind is unanswered. */
  disconnectAtNext(kind: Kind | Kind[]): Promise<void>;
  /** Waits until a call is held or hangs, and gives the oldest. */
  held(): Promise<HeldCall>;
  /** Answers one held call, or all of them. */
  release(held?: HeldCall, reply?: "ok" | "fail" | "refuse"): Promise<void>;
  /** Closes the plugin's connection to every page. */
  disconnect(): Promise<void>;
  /** Removes every fault, and releases every call. Mistakes still count. */
  reset(): Promise<void>;
  /** Waits until only held calls are unanswered, and each wrong window is right or reported. */
  settle(): Promise<void>;
  /** The camera of each window that shows one, such as `{ 1: "door" }`. */
  wall(): Promise<Record<string, string>>;
  /** The mistakes of this test so far. */
  mistakes(): Promise<Mistake[]>;
  /** Makes a browser context that the test has made itself use this stand-in too. */
  connect(context: BrowserContext): Promise<void>;
  /** Sends any command of the attach protocol, and gives its reply. */
  command(command: { command: string; [member: string]: unknown }): Promise<Record<string, any>>;
}

export interface StandInOptions {
  /** The words of the mistakes that do not fail a test. */
  allowedMistakes: string[];
  /** How long a slow init, a late start and a late stop take. The default is 3000. */
  lateMs: number;
  /** The usual fault that is set before the test begins. */
  usualFault: UsualFault | null;
}

export interface StandInWorkerOptions {
  /** The origins to let in besides loopback. */
  allowOrigins: string[];
}

export const usualFaults: UsualFault[];

/** Extends Playwright's `test`. Call it after your own `extend()`. */
export function withStandIn<T extends {}, W extends {}>(
  base: TestType<T, W>,
): TestType<T & StandInOptions & { standIn: StandIn }, W & StandInWorkerOptions> & {
  /** Declares the tests once for each of the usual faults. */
  underEachFault(
    declareTests: (fault: UsualFault) => void,
    options?: { except?: UsualFault[] },
  ): void;
};
