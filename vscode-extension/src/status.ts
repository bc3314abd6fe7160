import * as vscode from "vscode";

/** The reply to `resident/stats`. */
export interface Stats {
  slots: number;
  resident: number;
  hits: number;
  misses: number;
  files: number;
  members: number;
}

/** The status bar item: what the server is doing, and in its tooltip how the cache fares. */
export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
  );

  constructor() {
    this.item.name = "Resident";
    this.item.command = "resident.showLog";
    this.item.show();
  }

  working(activity: string): void {
    this.item.text = `$(sync~spin) Resident: ${activity}`;
  }

  ready(): void {
    this.item.text = "$(check) Resident";
  }

  stopped(): void {
    this.item.text = "$(error) Resident";
    this.item.tooltip = "The server is not running. Click for its log.";
  }

  show(stats: Stats): void {
    const count = (n: number): string => n.toLocaleString(vscode.env.language);
    const asked = stats.hits + stats.misses;
    this.item.tooltip = [
      `${count(stats.members)} members in ${count(stats.files)} files`,
      `${count(stats.resident)} resident in ${count(stats.slots)} slots`,
      `Hit rate: ${asked === 0 ? "no lookups yet" : `${((100 * stats.hits) / asked).toFixed(1)}%`}`,
    ].join("\n");
  }

  dispose(): void {
    this.item.dispose();
  }
}
