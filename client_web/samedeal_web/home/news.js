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
  const people = count > 1 ? t("news.and_more", { name, count: count - 1 }) : name;
  if (kind === "room") {
    const detail = details(name, t("news.in_room", { count }));
    return { href: `/r/${subject}`, icon: "people", title: t("news.room"), detail };
  }
  if (kind === "challenge") {
    const detail = details(people, gameName(game));
    return { href: `/c/${subject}`, icon: "timer", title: t("news.challenge"), detail };
  }
  const href = `/daily/${game}`;
  if (kind === "beaten") {
    return {
      href,
      icon: "trophy",
      title: t("news.beaten"),
      detail: details(people, daily),
    };
  }
  const detail = details(daily, t("count.days", { count }));
  return { href, icon: "calendar", title: t("news.streak"), detail };
}
