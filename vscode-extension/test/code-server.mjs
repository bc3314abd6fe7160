// Runs VS Code, as code-server in Chromium, with the packaged extension installed.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const QUIET = {
  "workbench.startupEditor": "none",
  "chat.disableAIFeatures": true,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "editor.minimap.enabled": false,
  "git.enabled": false,
  "files.exclude": { ".vscode": true },
};

export async function startEditor(workspace) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "resident-vscode-"));
  const root = path.join(home, path.basename(workspace));
  fs.cpSync(workspace, root, { recursive: true });
  const write = (file, settings) => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, JSON.stringify(settings));
  };
  write(path.join(home, "data/User/settings.json"), QUIET);
  const configure = (settings) => write(path.join(root, ".vscode/settings.json"), settings);
  configure({});

  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: "{}",
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  };
  const folders = ["--user-data-dir", `${home}/data`, "--extensions-dir", `${home}/extensions`];
  const vsix = fs.readdirSync(".").find((name) => name.endsWith(".vsix"));
  execFileSync("code-server", [...folders, "--install-extension", path.resolve(vsix)], { env });
  const server = spawn(
    "code-server",
    [
      ...folders,
      "--bind-addr",
      "127.0.0.1:0",
      "--auth",
      "none",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-proxy",
    ],
    { env, detached: true, stdio: ["ignore", "pipe", "inherit"] },
  );
  let browser;
  const stop = async () => {
    await browser?.close();
    process.kill(-server.pid, "SIGKILL");
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    const url = await listeningUrl(server);
    browser = await chromium.launch({
      executablePath: execFileSync("sh", ["-c", "command -v chromium"], {
        encoding: "utf8",
      }).trim(),
      args: [
        "--disable-gpu",
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    });
    const page = await browser.newPage({ viewport: { width: 1000, height: 520 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${url}?folder=${root}`);
    return { page, configure, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listeningUrl(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (url) {
      setImmediate(() => server.stdout.resume());
      return url;
    }
  }
  throw new Error("code-server ended before it listened");
}
