/** A rival's cards, live, for a player whose own game has ended. */

import { Felt } from "../felt/felt.js";
import { loadGame } from "../games/index.js";
import { t } from "../i18n/index.js";
import { details, progressOf } from "../i18n/words.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { isolated } from "../ui/person.js";

/** @import { Standing, Table } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */
/** @import { RoomMirror } from "../state/room-mirror.js" */

const LOOK_EVERY_MS = 300;

/**
 * @param {App} app
 * @param {RoomMirror} mirror
 * @param {Standing} rival
 */
export async function watch({ connection, preferences }, mirror, rival) {
  /** @returns {Promise<Table>} */
  const peek = () => connection.request("table.peek", { table: rival.table });
  let table = await peek();
  const game = await loadGame(table.game);

  openDialog(
    t("room.watching", { name: isolated(rival.label) }),
    (close, until) => {
      const felt = new Felt(game, table, { preferences, deal: false, until });
      const caption = h("p", { class: "watch-caption" });
      const describe = () => {
        const removed = mirror.room.standings.some(
          (row) => row.table === rival.table && row.removed,
        );
        const status = t(`status.${removed ? "removed" : table.status}`);
        setText(caption, details(status, progressOf(table.progress, table.goal)));
      };
      mirror.replaced.listen(describe, until);
      const follow = async () => {
        for (let seq = table.seq; !until.aborted; table = await peek()) {
          if (table.seq !== seq) felt.show(table);
          seq = table.seq;
          describe();
          if (table.status !== "playing") return;
          await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
        }
      };
      follow().catch(close);
      return [caption, h("div", { class: "felt-frame" }, felt.element)];
    },
    "full",
  );
}
