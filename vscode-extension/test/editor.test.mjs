import { after, before, test } from "node:test";
import { startEditor } from "./code-server.mjs";

let editor;
let page;

const press = (key) => page.keyboard.press(key);
const status = () => page.locator('[id="resident.resident.status"]');

async function quickInput(shortcut, text) {
  await press(shortcut);
  await page.locator(".quick-input-box input").fill(text);
}

async function runCommand(title) {
  await quickInput("F1", `>${title}`);
  await page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click();
}

async function goTo(line, column) {
  await quickInput("Control+G", `:${line}:${column}`);
  await press("Enter");
  await page
    .locator('[id="status.editor.selection"]', { hasText: `Ln ${line}, Col ${column}` })
    .waitFor();
}

/** A hover does not refresh, so it is asked for again until the server has the answer. */
async function awaitHover(show, text) {
  for (let attempt = 1; ; attempt++) {
    await show();
    try {
      return await page
        .locator(".monaco-hover:visible", { hasText: text })
        .waitFor({ timeout: 3000 });
    } catch (error) {
      if (attempt === 20) {
        throw error;
      }
      await press("Escape");
    }
  }
}

const awaitTooltip = (text) =>
  awaitHover(async () => {
    await page.mouse.move(0, 0);
    await status().hover();
  }, text);

before(async () => {
  editor = await startEditor("../test-workspaces/cpp");
  page = editor.page;
  await page.getByRole("treeitem", { name: "src" }).click();
  await page.getByRole("treeitem", { name: "main.cpp" }).click();
  await page.locator(".view-line", { hasText: "scene.draw" }).click();
});

after(() => editor?.stop());

test("hover shows the documentation, in an untrusted workspace", async () => {
  await page.locator('[id="status.workspaceTrust"]', { hasText: "Restricted Mode" }).waitFor();
  await goTo(7, 24);
  await awaitHover(async () => {
    await press("Control+K");
    await press("Control+I");
  }, "Builds a widget in place");
  if (process.env.SCREENSHOT) {
    await page.screenshot({ path: process.env.SCREENSHOT, animations: "disabled" });
  }
  await press("Escape");
});

test("go to definition crosses files", async () => {
  await goTo(9, 10);
  await press("F12");
  await page.locator(".tab.active", { hasText: "scene.cpp" }).waitFor();
  await page.locator(".view-line", { hasText: "Scene::draw" }).waitFor();
});

test("the outline lists the file's members", async () => {
  await quickInput("Control+Shift+O", "@");
  await page.locator(".quick-input-list .monaco-list-row", { hasText: "Scene::draw" }).waitFor();
  await press("Escape");
});

test("a setting takes effect without a restart, as the status bar shows", async () => {
  await awaitTooltip(/resident in 65,536 slots.*Hit rate: \d/s);
  editor.configure({ "resident.symbolCacheSlots": 7 });
  await awaitTooltip("resident in 7 slots");
});

test("the commands reach the server", async () => {
  await runCommand("Resident: Restart");
  await runCommand("Resident: Rebuild the Index");
  await runCommand("Resident: Show the Log");
  await page.locator(".panel .view-line", { hasText: "Rebuilding" }).first().waitFor();
});

test("a language can be turned off", async () => {
  const crumb = page.locator(".breadcrumbs-control", { hasText: "Scene::draw" });
  await page.locator(".editor-group-container .view-line", { hasText: "Scene::draw" }).click();
  await crumb.waitFor();
  editor.configure({ "resident.languages": { cpp: false } });
  await crumb.waitFor({ state: "detached" });
});
