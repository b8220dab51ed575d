/** Downloading or deleting all that the server keeps about a player. */

import { t } from "../i18n/index.js";
import { deleteMe, fetchExport } from "../net/api.js";
import { button } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { saveFile } from "../ui/saving.js";

/** @import { App } from "../shell/app.js" */

/** @param {App} app */
export function dataPanel(app) {
  const consequence = t("profile.data.delete.consequence");
  const ask = () =>
    confirmFirst(
      t("profile.data.delete.question"),
      consequence,
      t("profile.data.delete.confirm"),
      () => erase(app),
      "danger",
    );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("profile.data.title")),
    h(
      "div",
      { class: "rows-of-buttons" },
      button(t("profile.data.download"), download, { kind: "row", icon: "download" }),
      button(t("profile.data.delete.label"), ask, { kind: "row", icon: "trash" }),
    ),
  );
}

async function download() {
  saveFile("samedeal.json", "application/json", JSON.stringify(await fetchExport()));
}

/** @param {App} app */
async function erase({ connection, identity, router }) {
  await connection.closeFor(deleteMe);
  identity.forget();
  await router.replace("/");
  toast(t("profile.data.delete.done"));
}
