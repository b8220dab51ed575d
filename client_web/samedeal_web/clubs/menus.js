/** What a member can do with a club, and what its owner can. */

import { t } from "../i18n/index.js";
import { changeClub, removeMember, replaceInvite } from "../net/api.js";
import { reportActions } from "../shell/report.js";
import { field, form } from "../ui/controls.js";
import { confirmFirst, openDialog, openMenu } from "../ui/dialog.js";
import { isolated } from "../ui/person.js";
import { openClubGames } from "./games.js";
import { openLeagueDays } from "./league.js";
import { openWebhook } from "./webhook.js";

/** @import { Club, ClubMember } from "../net/resources.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Action } from "../ui/controls.js" */

/**
 * A club as last heard of, for one of its members.
 * @typedef {{ club: Club, me: string, refresh: () => Promise<void> }} Membership
 */

/**
 * @param {App} app
 * @param {Membership} membership
 */
export function openClubMenu({ router }, { club, me, refresh }) {
  const rename = () => {
    const name = field(t("club.name_field"), { value: club.name, maxlength: 300, autofocus: true });
    openDialog(t("club.menu.rename"), (close) => [
      form([name.element], t("action.save"), async () => {
        await changeClub(club.id, { name: name.input.value });
        await refresh();
        close();
      }),
    ]);
  };
  const replace = () =>
    confirmFirst(
      t("club.replace_link.question"),
      t("club.replace_link.consequence"),
      t("action.replace"),
      () => replaceInvite(club.id).then(refresh),
    );
  const leave = () =>
    confirmFirst(
      t("club.leave.question", { club: isolated(club.name) }),
      afterLeaving(club, me),
      t("action.leave"),
      async () => {
        await removeMember(club.id, me);
        router.replace("/clubs");
      },
    );
  /** @type {Action[]} */
  const owners = [
    { label: t("club.menu.rename"), icon: "edit", go: rename },
    { label: t("club.games.open"), icon: "cards", go: () => openClubGames(club, refresh) },
    { label: t("league.days.title"), icon: "calendar", go: () => openLeagueDays(club, refresh) },
    { label: t("webhook.title"), icon: "chat", go: () => openWebhook(club.id) },
    { label: t("club.menu.replace_link"), icon: "swap", go: replace },
  ];
  openMenu(t("club.menu.title"), [
    ...(club.owner === me ? owners : []),
    ...reportActions(club.members, me),
    { label: t("club.menu.leave"), icon: "exit", go: leave },
  ]);
}

/**
 * @param {Membership} membership
 * @param {ClubMember} member
 */
export function openMemberMenu({ club, refresh }, { id, label }) {
  const name = isolated(label);
  const handOver = () =>
    confirmFirst(
      t("club.hand_over.question", { name }),
      t("club.hand_over.consequence"),
      t("club.hand_over.confirm"),
      () => changeClub(club.id, { owner: id }).then(refresh),
    );
  const remove = () =>
    confirmFirst(
      t("person.remove_question", { name }),
      t("club.member.removal"),
      t("action.remove"),
      () => removeMember(club.id, id).then(refresh),
    );
  openMenu(name, [
    { label: t("club.member.make_owner"), icon: "person", go: handOver },
    { label: t("club.member.remove"), icon: "close", go: remove },
  ]);
}

/**
 * @param {Membership["club"]} club
 * @param {string} me
 */
function afterLeaving({ owner, members }, me) {
  if (members.length === 1) return t("club.leave.last_member");
  if (owner === me) return t("club.leave.owner");
  return t("club.leave.member");
}
