import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  type Middleware,
  State,
} from "vscode-languageclient/node";
import { type Launch, serverSettings } from "./settings";
import type { Stats, Status } from "./status";

const STATS = "resident/stats";
const STATS_DELAY_MS = 500;

function logLines(input: Readable, log: vscode.LogOutputChannel): void {
  createInterface({ input }).on("line", (line) => log.info(line));
}

/** One server process, for all the window's folders. */
export class Server {
  private readonly client: LanguageClient;
  private statsTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly launch: Launch,
    private readonly log: vscode.LogOutputChannel,
    private readonly status: Status,
  ) {
    const javaOptions = [process.env.RESIDENT_JAVA_OPTS ?? "", ...launch.javaOptions].join(" ");
    this.client = new LanguageClient(
      "resident",
      "Resident",
      {
        command: launch.command,
        options: { env: { ...process.env, RESIDENT_JAVA_OPTS: javaOptions } },
      },
      {
        documentSelector: launch.languageIds.map((language) => ({ scheme: "file", language })),
        initializationOptions: serverSettings,
        outputChannel: log,
        // The server logs to standard error, which the client would otherwise label as errors.
        stdioOptions: { stdout: logLines, stderr: logLines },
        middleware: this.middleware(),
      },
    );
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Starting) {
        status.working("starting");
      } else if (newState !== State.Running) {
        status.stopped();
      }
    });
  }

  get isRunning(): boolean {
    return this.client.isRunning();
  }

  start(): Promise<void> {
    return this.client.start();
  }

  async stop(): Promise<void> {
    clearTimeout(this.statsTimer);
    if (this.isRunning) {
      await this.client.dispose();
    }
  }

  sendSettings(): Promise<void> {
    return this.client.sendNotification(DidChangeConfigurationNotification.type, {
      settings: { resident: serverSettings() },
    });
  }

  async rebuildIndex(): Promise<void> {
    await this.client.sendRequest("resident/rebuild", {});
  }

  private middleware(): Middleware {
    return {
      handleWorkDoneProgress: (token, progress, next) => {
        if (!String(token).startsWith("resident/index")) {
          return next(token, progress);
        }
        if (progress.kind === "end") {
          this.status.ready();
          // The client keeps the token until it has seen the report end.
          next(token, progress);
        } else {
          this.status.working(`indexing ${progress.percentage ?? 0}%`);
        }
        this.refreshStatsSoon();
      },
      sendRequest: (type, params, token, next) => {
        if (type !== STATS) {
          this.refreshStatsSoon();
        }
        return next(type, params, token);
      },
    };
  }

  /** The counters move only when the server works, so an idle one is never asked. */
  private refreshStatsSoon(): void {
    this.statsTimer ??= setTimeout(() => {
      this.statsTimer = undefined;
      if (this.isRunning) {
        this.client.sendRequest<Stats>(STATS, {}).then(
          (stats) => this.status.show(stats),
          (error: unknown) => this.log.warn(`No statistics: ${String(error)}`),
        );
      }
    }, STATS_DELAY_MS);
  }
}
