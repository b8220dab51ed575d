/** Giving out the link to a race's or a series' results. */

import { t } from "../i18n/index.js";
import { openDialog } from "../ui/dialog.js";
import { linkCard } from "../ui/link-card.js";

/** @import { Visit } from "../net/http.js" */

/**
 * @param {Visit["address"]} address
 * @param {"race" | "series"} kind
 * @param {string} id
 */
export function shareResults(address, kind, id) {
  openDialog(t(`results.share.${kind}`), () => [
    linkCard(address, `/${kind}/${id}`, {
      kind: "results",
      label: t("results.share.label"),
      about: t("results.share.about"),
      text: t("results.share.text"),
    }),
  ]);
}
