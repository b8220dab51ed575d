/** Home's first panel: the top of what is under way and of what is new, and a sheet with it all. */

import { t } from "../i18n/index.js";
import { fetchNews, fetchUnderWay, noteSeen } from "../net/http.js";
import { poll } from "../net/poll.js";
import { button, iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, redrawn } from "../ui/dom.js";
import { guardTaps } from "../ui/tap-guard.js";
import { lineLink } from "./lines.js";
import { newsLine } from "./news.js";
import { activityLine, announce, wayOut } from "./under-way.js";

/** @import { Activity, NewsItem } from "../net/types.js" */
/** @import { App } from "../shell/app.js" */

// A race may start in a room at any moment.
const REFRESH_MS = { inRoom: 3000, otherwise: 15_000 };
const MOST_ON_HOME = 2;

/**
 * @param {App} app
 * @param {[Activity[] | null, NewsItem[] | null]} first Null if it could not be had in time.
 * @param {AbortSignal} until
 */
export function forYouPanel(app, first, until) {
  const element = h("section", { class: "panel under-way", "aria-label": t("news.for_you") });
  const show = redrawn(element);
  let [known, news] = [first[0] ?? [], first[1] ?? []];
  const underWay = () => known.filter(({ kind }) => kind !== "removed");
  /** @param {NewsItem} item */
  const dismiss = (item) => noteSeen(item).then(refreshNews);
  const openAll = () => openSheet(app, underWay(), news, { refresh, dismiss });

  const more = () => {
    const total = underWay().length + news.length;
    if (news.length === 0 && total === 1) return iconButton("more", t("under_way.all"), openAll);
    if (total === 1) return iconButton("close", t("news.dismiss"), () => dismiss(news[0]));
    const label = news.length
      ? t("news.counted", { count: news.length })
      : t("under_way.all_counted", { total });
    return button(label, openAll, { kind: "quiet" });
  };
  const draw = () => {
    const active = underWay().map(activityLine);
    element.hidden = active.length + news.length === 0;
    show([active, news], () => {
      const [links, fresh] = [active.map((line) => lineLink(line)), news.map(newsLink)];
      // A short screen has room for one line, and a club that waits comes before a game that will.
      const ahead = news[0]?.kind === "room" && underWay()[0]?.kind === "solo" ? 0 : 1;
      const all = [...links.slice(0, ahead), ...fresh, ...links.slice(ahead)];
      return [h("div", {}, ...all.slice(0, MOST_ON_HOME)), more()];
    });
  };

  const refresh = poll(
    {
      load: async () => (app.identity.player ? await fetchUnderWay() : []),
      got: (fresh) => {
        announce(known, fresh);
        known = fresh;
        draw();
      },
      pauseMs: () => REFRESH_MS[known.some(isInRoom) ? "inRoom" : "otherwise"],
    },
    until,
  );
  const refreshNews = poll(
    {
      load: async () => (app.identity.player ? await fetchNews() : []),
      got: (fresh) => {
        news = fresh;
        draw();
      },
      pauseMs: () => REFRESH_MS.otherwise,
    },
    until,
  );
  app.connection.resumed.listen(refresh, until);
  draw();
  if (!first[0]) refresh();
  if (!first[1]) refreshNews();
  return element;
}

/** @param {Activity} activity */
function isInRoom({ kind }) {
  return kind === "room" || kind === "race";
}

/** @param {NewsItem} item */
function newsLink(item) {
  const link = lineLink(newsLine(item), () => noteSeen(item).catch(() => {}));
  link.classList.add("fresh");
  return link;
}

/**
 * @param {App} app
 * @param {Activity[]} underWay
 * @param {NewsItem[]} news
 * @param {{ refresh: () => Promise<void>, dismiss: (item: NewsItem) => Promise<void> }} actions
 */
function openSheet(app, underWay, news, { refresh, dismiss }) {
  const active = underWay.map((each) =>
    h("li", {}, lineLink(activityLine(each)), wayOut(app, each, refresh)),
  );
  openDialog(news.length ? t("news.title") : t("under_way.title"), (close) => {
    const fresh = news.map((item) => {
      const drop = async () => {
        await dismiss(item);
        const list = row.parentElement;
        row.remove();
        guardTaps();
        if (list?.childElementCount) list.querySelector("button")?.focus();
        else close();
      };
      const row = h("li", {}, newsLink(item), iconButton("close", t("news.dismiss"), drop));
      return row;
    });
    return [
      fresh.length > 0 && h("ul", { class: "people" }, ...fresh),
      fresh.length > 0 && active.length > 0 && h("h3", {}, t("under_way.title")),
      active.length > 0 && h("ul", { class: "people" }, ...active),
    ];
  });
}
