/** The frame of a page of results, which anyone with its link can open. */

import { t } from "../i18n/index.js";
import { roomCameFrom, stayInRoom } from "../room/following.js";
import { page, troubleScreen } from "../shell/page.js";
import { shareResults } from "../standings/share.js";
import { iconButton } from "../ui/controls.js";

/** @import { App, Show } from "../shell/app.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @template {{ id: string }} Results
 * @param {"race" | "series"} kind
 * @param {(id: string) => Promise<Results>} load
 * @param {(results: Results) => string} titleOf
 * @param {(app: App, results: Results, me: string) => Child[]} build
 * @returns {(app: App, id: string, show: Show, until: AbortSignal) => Promise<void>}
 */
export function resultsOpener(kind, load, titleOf, build) {
  return (app, id, show, until) => {
    stayInRoom(app, until);
    const code = roomCameFrom();
    const up = code
      ? { label: t("results.to_room"), href: `/r/${encodeURIComponent(code)}` }
      : undefined;
    /** @param {Results} results */
    const screen = (results) => {
      const share = () => shareResults(app.address, kind, results.id);
      const aside = iconButton("share", t(`results.share.${kind}`), share);
      const content = build(app, results, app.identity.player?.id ?? "");
      return page("split results", { title: titleOf(results), aside, up }, ...content);
    };
    return load(id).then(
      (results) => show(titleOf(results), () => screen(results)),
      (error) =>
        show(t("results.trouble.tab"), () => troubleScreen(t("results.trouble.title"), error)),
    );
  };
}
