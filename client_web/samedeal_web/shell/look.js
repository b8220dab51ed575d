/** Choosing a colour and an emblem. */

import { t } from "../i18n/index.js";
import { choice, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { EMBLEMS } from "../ui/emblems.js";
import { avatar, COLOURS, personOf } from "../ui/person.js";

/** @import { Person } from "../net/types.js" */
/** @import { Identity } from "../state/identity.js" */

/**
 * @param {Identity} identity
 * @param {() => unknown} [changed]
 */
export function openLook(identity, changed) {
  const me = personOf(identity.player?.id ?? "", identity.name, identity.look);
  /** @type {(() => void)[]} */
  const samples = [];
  /**
   * An option that shows the player as it would make them.
   * @param {string} value
   * @param {string} name
   * @param {Partial<Person>} change
   */
  const option = (value, name, change) => {
    const label = h("span", { role: "img", "aria-label": name });
    samples.push(() => fill(label, avatar({ ...me, ...change })));
    return { value, label };
  };
  /** @param {Partial<Person>} change */
  const choose = (change) => {
    Object.assign(me, change);
    for (const draw of samples) draw();
  };
  const colours = Array.from({ length: COLOURS }, (_, colour) =>
    option(String(colour), t(`look.colours.${colour}`), { colour }),
  );
  const emblems = [null, ...EMBLEMS].map((emblem) =>
    option(emblem ?? "", t(`look.emblems.${emblem ?? "initial"}`), { emblem }),
  );
  choose({});

  const fields = [
    choice(
      t("look.colour"),
      colours,
      String(me.colour),
      (hue) => choose({ colour: +hue }),
      "badges",
    ),
    choice(
      t("look.emblem"),
      emblems,
      me.emblem ?? "",
      (name) => choose({ emblem: name || null }),
      "badges",
    ),
    h("p", { class: "caption" }, t("look.note")),
  ];
  openDialog(t("look.title"), (close) => [
    form(fields, t("action.save"), async () => {
      await identity.chooseLook({ colour: me.colour, emblem: me.emblem });
      await changed?.();
      close();
    }),
  ]);
}
