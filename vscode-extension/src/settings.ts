import { createHash } from "node:crypto";
import { join } from "node:path";
import * as vscode from "vscode";

/** VS Code's language ids for each of Resident's languages. */
const LANGUAGE_IDS: Record<string, string[]> = {
  c: ["c"],
  cpp: ["cpp", "cuda-cpp"],
  java: ["java"],
  python: ["python"],
  csharp: ["csharp"],
  php: ["php"],
  objc: ["objective-c", "objective-cpp"],
};

const SERVER_SETTINGS = [
  "symbolCacheSize",
  "symbolCacheSlots",
  "exclude",
  "include",
  "extensions",
  "libraries",
  "encoding",
  "threads",
  "indexDir",
];

/** What a running server cannot be told, so that a change needs a new one. */
export interface Launch {
  command: string;
  javaOptions: string[];
  languageIds: string[];
}

export function launch(context: vscode.ExtensionContext): Launch {
  const settings = vscode.workspace.getConfiguration("resident");
  const enabled = settings.get<Record<string, boolean>>("languages", {});
  return {
    command:
      settings.get<string>("server.path") || context.asAbsolutePath("dist/server/bin/resident"),
    javaOptions: settings.get<string[]>("server.javaOptions", []),
    languageIds: Object.entries(LANGUAGE_IDS).flatMap(([language, ids]) =>
      enabled[language] === false ? [] : ids,
    ),
  };
}

/** Only what the user has set: a default would override the workspace's own `.resident.json`. */
export function serverSettings(): Record<string, unknown> {
  const settings = vscode.workspace.getConfiguration("resident");
  const isSet = (key: string): boolean => {
    const levels = settings.inspect(key);
    return (levels?.workspaceValue ?? levels?.globalValue ?? "") !== "";
  };
  const given = Object.fromEntries(
    SERVER_SETTINGS.filter(isSet).map((key) => [key, settings.get(key)]),
  );
  if (typeof given.indexDir === "string") {
    // The setting is for the whole machine, but an index folder serves one project.
    const project = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri;
    given.indexDir = join(
      given.indexDir,
      createHash("sha256").update(String(project)).digest("hex").slice(0, 16),
    );
  }
  return given;
}
