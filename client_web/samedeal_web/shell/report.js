/** Telling whoever runs the site about a player's name. */

import { t } from "../i18n/index.js";
import { reportPlayer } from "../net/api.js";
import { button } from "../ui/controls.js";
import { closeDialogs, confirmFirst, openMenu } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { isolated } from "../ui/person.js";

/** @import { Identity } from "../state/identity.js" */
/** @import { Action } from "../ui/controls.js" */

/** @typedef {{ id: string, label: string, bot?: string | null }} Named */

/**
 * For a menu. It is empty if there is nobody else to report.
 * @param {Named[]} people
 * @param {string | undefined} me
 * @returns {Action[]}
 */
export function reportActions(people, me) {
  const labels = new Map(people.filter(({ bot }) => !bot).map(({ id, label }) => [id, label]));
  if (!me) return [];
  labels.delete(me);
  /** @type {Action[]} */
  const choices = [...labels].map(([id, label]) => ({
    label: isolated(label),
    icon: "person",
    go: () => confirmReport(id, label),
  }));
  const go = () => openMenu(t("report.whose"), choices);
  return choices.length ? [{ label: t("report.open"), icon: "warning", go }] : [];
}

/**
 * A quiet button for under a board. It shows only while there is someone to report.
 * @param {Identity} identity
 */
export function reportButton(identity) {
  /** @type {Action | undefined} */
  let action;
  const open = button(t("report.open"), () => action?.go(), { kind: "quiet", icon: "warning" });
  const element = h("div", { class: "links", hidden: true }, open);
  /** @param {{ player: { id: string }, label: string }[]} rows */
  const update = (rows) => {
    const people = rows.map(({ player, label }) => ({ id: player.id, label }));
    [action] = reportActions(people, identity.player?.id);
    element.hidden = !action;
  };
  return { element, update };
}

/**
 * @param {string} id
 * @param {string} label
 */
function confirmReport(id, label) {
  const report = async () => {
    await reportPlayer(id);
    // A sheet would take the words with it as it closed.
    closeDialogs();
    toast(t("report.done"));
  };
  const question = t("report.question", { name: isolated(label) });
  return confirmFirst(question, t("report.consequence"), t("report.confirm"), report);
}
