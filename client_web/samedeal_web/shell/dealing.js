/** Says why a player is waiting, when the server has no deal ready. */

import { t } from "../i18n/index.js";
import { lastingToast } from "../ui/notices.js";

const UNNOTICED_MS = 800;

/** @param {import("../net/connection.js").Connection} connection */
export function showDealing(connection) {
  connection.dealing.listen(async (reply) => {
    const over = new AbortController();
    const explain = () => lastingToast(t("connection.dealing"), over.signal);
    const timer = setTimeout(explain, UNNOTICED_MS);
    await Promise.allSettled([reply]);
    clearTimeout(timer);
    over.abort();
  });
}
