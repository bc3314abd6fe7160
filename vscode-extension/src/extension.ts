import { isDeepStrictEqual } from "node:util";
import * as vscode from "vscode";
import { Server } from "./server";
import { launch } from "./settings";
import { Status } from "./status";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("Resident", { log: true });
  const status = new Status();

  // Starts, stops and changes take turns, so that quick edits to the settings leave one server.
  let queue = Promise.resolve();
  const inTurn = (step: () => Promise<void> | undefined) => (): Promise<void> => {
    queue = queue.then(step).catch((error: unknown) => log.error(String(error)));
    return queue;
  };

  const restart = async (): Promise<void> => {
    const previous = server;
    server = new Server(launch(context), log, status);
    await previous?.stop().catch((error: unknown) => log.warn(String(error)));
    await server.start();
  };
  const applySettings = inTurn(() =>
    server?.isRunning && isDeepStrictEqual(server.launch, launch(context))
      ? server.sendSettings()
      : restart(),
  );

  context.subscriptions.push(
    log,
    status,
    vscode.commands.registerCommand("resident.restart", inTurn(restart)),
    vscode.commands.registerCommand(
      "resident.rebuildIndex",
      inTurn(() => server?.rebuildIndex()),
    ),
    vscode.commands.registerCommand("resident.showLog", () => log.show()),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration("resident") && applySettings(),
    ),
  );
  await inTurn(restart)();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
