/** A challenge's page: the invitation, then how it went, and the standings. */

import { gameName } from "../games/index.js";
import { timeOfDay } from "../i18n/dates.js";
import { t } from "../i18n/index.js";
import { details, duration, sentences } from "../i18n/words.js";
import { exportedRows, KINDS } from "../leaderboards/kinds.js";
import { ranking } from "../leaderboards/ranking.js";
import { fetchChallenge, query } from "../net/api.js";
import { noteSeen } from "../net/http.js";
import { poll } from "../net/poll.js";
import { challengeLink } from "../shell/challenge-offer.js";
import { nameRequest, playerForm } from "../shell/name.js";
import { page, troubleScreen } from "../shell/page.js";
import { faceDown } from "../shell/pictures.js";
import { reportButton } from "../shell/report.js";
import { noteChallenge } from "../state/challenge-return.js";
import { button, iconLink, linkButton } from "../ui/controls.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { exportButtons } from "../ui/export.js";
import { isolated } from "../ui/person.js";

/** @import { Challenge } from "../net/resources.js" */
/** @import { App, Show } from "../shell/app.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {App} app
 * @param {string} id
 * @param {Show} show
 */
export async function openChallenge(app, id, show) {
  let challenge;
  try {
    challenge = await fetchChallenge(id);
  } catch (error) {
    show(t("challenge.trouble.tab"), () => troubleScreen(t("challenge.trouble.title"), error));
    return;
  }
  show(t("challenge.title"), (until) => challengeScreen(app, challenge, until));
}

/**
 * @param {App} app
 * @param {Challenge} first
 * @param {AbortSignal} until
 */
function challengeScreen(app, first, until) {
  const [verdict, detail] = [h("h2"), h("p", { class: "caption" })];
  const [offer, onward] = [h("div", { class: "stack" }), h("section", { class: "panel stack" })];
  const [showOffer, showOnward] = [offer, onward].map(redrawn);
  const list = ranking(app.identity, t("standings.title"));
  const below = ranking(app.identity, t("board.below"));
  below.element.classList.add("below", "apart");
  const more = h("div", { class: "links" });
  const showMore = redrawn(more);
  const report = reportButton(app.identity);
  /** @type {null | undefined} Null once every row has been asked for. */
  let limit;
  const showAll = () => {
    limit = null;
    return refresh();
  };
  const nobody = h("p", { class: "state-line" }, t("challenge.no_results"));
  let shown = first;
  let seen = 1;
  const exported = exportButtons(app.address, () => ({
    heading: [t("challenge.title"), gameName(shown.game)],
    rows: exportedRows(shown.standings, KINDS.daily, shown.goal),
    path: `/c/${shown.id}`,
    csv: [`/api/v1/challenges/${shown.id}?format=csv`],
  }));

  /** @param {Challenge} challenge */
  const update = (challenge) => {
    const { standings, goal, status, locked, table, total, own } = challenge;
    const me = app.identity.player?.id;
    const rival = standings.find((row) => row.player.id !== me)?.table ?? null;
    setText(verdict, headline(challenge));
    setText(detail, details(gameName(challenge.game), target(challenge)));
    showOffer([status, locked, table, rival, challenge.opens_ms], () =>
      choices(app, challenge, rival),
    );
    onward.hidden = !hasEnded(challenge);
    showOnward(onward.hidden, () =>
      onward.hidden ? [] : [h("h2", {}, t("challenge.pass_on")), challengeLink(app, challenge)],
    );
    list.update(standings, KINDS.daily, goal);
    const listed = standings.some((row) => row.player.id === me);
    below.update(own && !listed ? [own] : [], KINDS.daily, goal);
    more.hidden = total <= standings.length;
    showMore(total, () => [button(t("challenge.show_all", { total }), showAll, { kind: "quiet" })]);
    report.update(standings);
    nobody.hidden = standings.length > 0;
    exported.hidden = standings.length === 0;
    shown = challenge;
    if (challenge.by?.id !== me || total <= seen) return;
    seen = total;
    noteSeen({ kind: "challenge", subject: challenge.id }).catch(() => {});
  };
  const refresh = poll({ load: () => fetchChallenge(first.id, limit), got: update }, until);
  app.identity.renamed.listen(refresh, until);
  update(first);

  const heading = h("div", { class: "verdict" }, verdict, detail);
  const whole = h("p", { class: "caption centred" }, t("challenge.whole_time"));
  const standings = [
    h("h2", {}, t("standings.title")),
    list.element,
    below.element,
    more,
    nobody,
    whole,
    exported,
  ];
  return page(
    "narrow challenge",
    {
      title: t("challenge.title"),
      aside: iconLink("menu", t("challenge.list.title"), "/challenges"),
    },
    h("section", { class: "panel stack" }, heading, offer),
    h("section", { class: "panel stack" }, ...standings),
    onward,
    report.element,
  );
}

/** @param {Challenge} challenge */
function hasEnded({ status }) {
  return status !== null && status !== "playing";
}

/** @param {Challenge} challenge */
function headline({ by, standings, total, own: mine }) {
  if (!mine)
    return by
      ? t("challenge.headline.from", { name: isolated(by.name) })
      : t("challenge.headline.anonymous");
  if (total === 1) return t("challenge.headline.alone");
  if (mine.rank > 1) return t("challenge.headline.behind", { rank: mine.rank, total });
  return standings[1].rank === 1 ? t("challenge.headline.level") : t("challenge.headline.ahead");
}

/** @param {Challenge} challenge */
function target({ standings: [best], goal }) {
  if (!best) return null;
  if (best.status === "won") return t("challenge.best_time", { time: duration(best.time_ms ?? 0) });
  return t("challenge.best_progress", { progress: best.progress ?? 0, goal });
}

/**
 * @param {App} app
 * @param {Challenge} challenge
 * @param {string | null} rival The best game of anyone else, if it may be seen.
 * @returns {Child[]}
 */
function choices({ identity, connection, preferences, router }, challenge, rival) {
  const { id, game, day, locked, table, status } = challenge;
  /** @param {string} text */
  const line = (text) => h("p", { class: "centred" }, text);
  if (hasEnded(challenge)) {
    const label = rival ? t("challenge.replay_beside") : t("replay.title");
    const replay = `/replay/${table}${rival ? `+${rival}` : ""}`;
    return [nameRequest(identity), linkButton(label, replay, { icon: "replay" })];
  }
  if (status) {
    const resume = linkButton(t("action.resume"), `/t/${table}`, { kind: "primary", icon: "play" });
    return [faceDown(), line(t("challenge.under_way")), resume];
  }
  if (challenge.opens_ms) {
    const time = timeOfDay(challenge.opens_ms);
    return [faceDown(), line(t("challenge.locked.yesterday", { time }))];
  }
  if (locked === "daily") {
    const daily = linkButton(t("challenge.to_the_daily"), `/daily/${game}${query({ day })}`, {
      kind: "primary",
    });
    daily.addEventListener("click", () => noteChallenge(preferences, challenge, id));
    const how = t("challenge.locked.daily");
    return [faceDown(), line(how), daily];
  }
  if (locked) {
    return [faceDown(), line(t("challenge.locked.race"))];
  }
  const play = async () => {
    const dealt = await connection.command("challenge.play", { challenge: id });
    if (dealt.status === "playing") router.go(`/t/${dealt.table}`);
    else router.refresh();
  };
  return [
    faceDown(),
    line(sentences(t("challenge.terms"), t("pause.not_here"))),
    playerForm(identity, [], t("action.start"), play),
  ];
}
