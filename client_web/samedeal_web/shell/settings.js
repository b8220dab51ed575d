/** The Settings sheet, where a player changes their preferences. Each change shows at once. */

import { pageLanguage, t } from "../i18n/index.js";
import { chooseLanguage } from "../net/http.js";
import { choice, dropDown, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { messageOf, toast } from "../ui/notices.js";

/** @import { App } from "./app.js" */

const THEMES = ["auto", "light", "dark"];
const FELTS = ["green", "blue", "wine", "slate"];
const BACKS = ["ruby", "ocean", "forest", "plum"];

/** @param {App} app */
export function openSettings(app) {
  const { preferences } = app;
  const { values } = preferences;

  /**
   * @param {string} legend
   * @param {"felt" | "back"} name
   * @param {string[]} all
   */
  const swatches = (legend, name, all) => {
    const options = all.map((value) => {
      const look = name === "back" ? "back" : "felt-swatch";
      const props = { class: look, [`data-${name}`]: value, role: "img" };
      return {
        value,
        label: h("span", { ...props, "aria-label": t(`settings.colours.${value}`) }),
      };
    });
    /** @param {string} value */
    const choose = (value) => preferences.set(name === "back" ? { back: value } : { felt: value });
    return choice(legend, options, values[name], choose, "swatches");
  };

  /**
   * @param {"sound" | "largePrint" | "hideClock" | "fourColours" | "oneTap" | "autoPlay" | "leftHanded" | "letterKeys"} name
   * @param {string} label
   * @param {string} [note]
   */
  const option = (name, label, note) =>
    toggle(label, values[name], (on) => preferences.set({ [name]: on }), note);

  const themes = THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) }));
  openDialog(t("settings.title"), () => [
    languageChoice(app),
    choice(t("settings.theme"), themes, values.theme, (theme) => preferences.set({ theme })),
    h(
      "div",
      { class: "side-by-side" },
      swatches(t("settings.felt"), "felt", FELTS),
      swatches(t("settings.back"), "back", BACKS),
    ),
    h(
      "div",
      {},
      option("largePrint", t("settings.large_print.label"), t("settings.large_print.note")),
      option("fourColours", t("settings.four_colours.label"), t("settings.four_colours.note")),
      option("oneTap", t("settings.one_tap.label"), t("settings.one_tap.note")),
      option("autoPlay", t("settings.auto_play.label"), t("settings.auto_play.note")),
      option("hideClock", t("settings.hide_clock")),
      option("sound", t("settings.sound")),
      option("leftHanded", t("settings.left_handed")),
      option("letterKeys", t("settings.letter_keys.label"), t("settings.letter_keys.note")),
    ),
  ]);
}

/**
 * Each language goes by its own name, which is the one that its readers can find.
 * @param {App} app
 */
function languageChoice({ languages, identity, preferences, router }) {
  const options = languages.map((value) => {
    const name = new Intl.DisplayNames(value, { type: "language" }).of(value) ?? value;
    return { value, label: name[0].toLocaleUpperCase(value) + name.slice(1) };
  });
  const select = dropDown(t("settings.language"), options, pageLanguage(), async (language) => {
    try {
      await chooseLanguage(language);
      if (!identity.player) preferences.set({ offeredName: "" });
      await router.reload(location.pathname + location.search);
    } catch (error) {
      select.value = pageLanguage();
      toast(messageOf(error));
    }
  });
  for (const option of select.options) option.lang = option.value;
  return h("label", { class: "field" }, h("span", {}, t("settings.language")), select);
}
