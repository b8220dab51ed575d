/** Turns the preferences into attributes on the page, which the style sheets follow. */

/** @import { Preferences } from "../state/preferences.js" */

/** @param {Preferences} preferences */
export function followPreferences(preferences) {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme, felt, back, fourColours, leftHanded, largePrint } = preferences.values;
    const root = document.documentElement;
    const wanted = {
      theme: theme === "dark" || (theme === "auto" && systemDark.matches) ? "dark" : "light",
      felt,
      back,
      suits: fourColours ? "four" : "two",
      print: largePrint ? "large" : "usual",
      hand: leftHanded ? "left" : "right",
    };
    if (Object.entries(wanted).every(([name, value]) => root.dataset[name] === value)) return;
    Object.assign(root.dataset, wanted);
    const colour = getComputedStyle(root).getPropertyValue("--felt");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  };
  preferences.changed.listen(apply);
  systemDark.addEventListener("change", apply);
  apply();
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function motionWanted() {
  return !stillness.matches;
}
