/** What is new for the player. Each item goes once it has been opened or dismissed. */

import { gameName } from "../games/index.js";
import { t } from "../i18n/index.js";
import { details } from "../i18n/words.js";
import { isolated } from "../ui/person.js";

/** @import { NewsItem } from "../net/types.js" */
/** @import { Line } from "./lines.js" */

/**
 * @param {NewsItem} item
 * @returns {Line}
 */
export function newsLine({ kind, subject, game, name: who, count }) {
  const [name, daily] = [isolated(who), t("daily.table_title", { game: gameName(game) })];
  const more = count > 1 && t("news.and_more", { count: count - 1 });
  if (kind === "room") {
    const detail = details(name, t("news.in_room", { count }));
    return { href: `/r/${subject}`, icon: "people", title: t("news.room"), detail };
  }
  if (kind === "challenge") {
    const title = t("news.challenge", { name });
    return { href: `/c/${subject}`, icon: "timer", title, detail: details(gameName(game), more) };
  }
  const href = `/daily/${game}`;
  if (kind === "beaten") {
    return {
      href,
      icon: "trophy",
      title: t("news.beaten", { name }),
      detail: details(daily, more),
    };
  }
  const detail = details(daily, t("count.days", { count }));
  return { href, icon: "calendar", title: t("news.streak"), detail };
}
