/** The frames of every screen but the table, and the screen for when something cannot be opened. */

import { t } from "../i18n/index.js";
import { NotLoaded } from "../net/loading.js";
import { isTemporary } from "../net/refusal.js";
import { button, iconLink, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { messageOf, noticeSlot } from "../ui/notices.js";
import { gamePicker } from "./game-picker.js";
import { hero } from "./pictures.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Router, Show } from "./router.js" */

/**
 * @param {string} kind A class for the page's own styles.
 * @param {{ title: Child, aside?: Child, up?: { label: string, href: string } }} head
 * @param {...Child} content
 */
export function page(kind, { title, aside, up }, ...content) {
  const back = iconLink("back", up?.label ?? t("nav.home"), up?.href ?? "/");
  const heading = h("div", { class: "page-title" }, h("h1", { tabindex: -1 }, title), noticeSlot());
  return h(
    "div",
    { class: `page ${kind}` },
    h("div", { class: "page-head" }, back, heading, aside),
    h("div", { class: "page-body" }, ...content),
  );
}

/**
 * The site's name beside one panel, for someone who has come by a link.
 * @param {string} tagline
 * @param {HTMLElement} panel
 */
export function landingPage(tagline, panel) {
  return h(
    "div",
    { class: "page landing" },
    h("div", { class: "page-body" }, hero(tagline), panel),
  );
}

/**
 * The choice of game at the top of a page that has an address for each.
 * @param {Router} router
 * @param {string} shown A game's id.
 * @param {(game: string) => string} addressOf
 */
export function gameBar(router, shown, addressOf) {
  return h(
    "div",
    { class: "panel game-bar" },
    gamePicker(shown, (id) => router.go(addressOf(id))),
  );
}

/**
 * @param {string} title
 * @param {unknown} cause An error, or the reason in words.
 * @param {HTMLElement} [wayOn] Offered when trying again would not help.
 */
export function troubleScreen(title, cause, wayOn) {
  const reason = h("p", {}, typeof cause === "string" ? cause : messageOf(cause));
  const offer = retryFor(cause) ?? wayOn ?? linkButton(t("nav.start"), "/", { kind: "primary" });
  return page(
    isTemporary(cause) ? "narrow temporary-trouble" : "narrow",
    { title },
    h("div", { class: "panel stack" }, reason, offer),
  );
}

/** @param {unknown} cause */
function retryFor(cause) {
  const label = t("trouble.try_again");
  // Some browsers remember a failed import until the page reloads.
  const reload = () => location.reload();
  if (cause instanceof NotLoaded) return button(label, reload, { kind: "primary" });
  const here = location.pathname + location.search;
  return isTemporary(cause) ? linkButton(label, here, { kind: "primary" }) : null;
}

/**
 * For code that could not be fetched, or a game that this site does not have.
 * @param {Show} show
 * @param {unknown} error
 */
export function showNotLoaded(show, error) {
  show(t("trouble.not_loaded.tab"), () => troubleScreen(t("trouble.not_loaded.title"), error));
}
