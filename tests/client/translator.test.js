import assert from "node:assert/strict";
import { test } from "node:test";
import { Translator } from "../../client_web/samedeal_web/i18n/translator.js";

const CATALOGUE = {
  greeting: "Hello, {{name}}.",
  secret: "hidden",
  card: { "7H": "7 of hearts" },
  refused: "The $t(card.{{card}}) is stuck, {{name}}.",
  moves_one: "{{count}} move",
  moves_few: "{{count}} moves (few)",
  moves_other: "{{count, number}} moves",
  year: "{{year, number(useGrouping: false)}}",
  either: "{{piles, list(type: disjunction)}}",
  day: "{{date, datetime(day: numeric; month: long; timeZone: UTC)}}",
  place: "{{rank, ordinal}}",
  ordinal: { one: "{{number}}st", two: "{{number}}nd", few: "{{number}}rd", other: "{{number}}th" },
};

function translating(locale = "en-GB") {
  const reported = [];
  const translator = new Translator(CATALOGUE, locale, (error) => reported.push(error.message));
  return { translator, reported, t: (key, params) => translator.parts(key, params).join("") };
}

test("a parameter goes in, and can choose a nested entry", () => {
  const { t } = translating();
  assert.equal(t("refused", { card: "7H", name: "Ada" }), "The 7 of hearts is stuck, Ada.");
});

test("a negative number has a minus sign, and a hyphen in text stays", () => {
  const { t } = translating();
  assert.equal(t("moves", { count: -1 }), "−1 move");
  assert.equal(t("greeting", { name: "-1" }), "Hello, -1.");
});

test("a player's text is never expanded", () => {
  const { t, reported } = translating();
  for (const name of ["{{name}}", "{{card}}", "$t(secret)", "$t(card.{{card}})", "$&", "<b>"]) {
    assert.equal(t("greeting", { name, card: "7H" }), `Hello, ${name}.`);
    assert.equal(t("refused", { name, card: "7H" }), `The 7 of hearts is stuck, ${name}.`);
  }
  assert.deepEqual(reported, []);
});

test("the language chooses the plural form, and a form that is absent falls back", () => {
  const forms = (locale, counts) =>
    counts.map((count) => translating(locale).t("moves", { count }));
  assert.deepEqual(forms("en-GB", [0, 1, 3, 1500]), [
    "0 moves",
    "1 move",
    "3 moves",
    "1,500 moves",
  ]);
  assert.deepEqual(forms("fr", [0]), ["0 move"]);
  assert.deepEqual(forms("pl", [3, 5]), ["3 moves (few)", "5 moves"]);
  assert.deepEqual(forms("ja", [1]), ["1 moves"]);
});

test("numbers, lists and dates are formatted for the language", () => {
  const params = { year: 2026, piles: ["a", "b", "c"], date: new Date("2026-12-25") };
  const all = (locale) =>
    ["year", "either", "day"].map((key) => translating(locale).t(key, params));
  assert.deepEqual(all("en-GB"), ["2026", "a, b or c", "25 December"]);
  assert.deepEqual(all("de"), ["2026", "a, b oder c", "25. Dezember"]);
});

test("ordinals go by their own rules, not by the plural's", () => {
  const places = [1, 2, 3, 4, 11, 12, 22, 103].map((rank) => translating().t("place", { rank }));
  assert.deepEqual(places, ["1st", "2nd", "3rd", "4th", "11th", "12th", "22nd", "103rd"]);
});

test("an element stays whole, between runs of text", () => {
  const name = { tag: "b" };
  const parts = translating().translator.parts("refused", { card: "7H", name });
  assert.deepEqual(parts, ["The 7 of hearts is stuck, ", name, "."]);
  assert.equal(parts[1], name);
});

test("a missing key or parameter is reported, and its name shown", () => {
  const { t, reported } = translating();
  assert.deepEqual([t("constructor"), t("greeting")], ["constructor", "Hello, name."]);
  assert.deepEqual(reported, [
    'The catalogue lacks "constructor".',
    'The call of greeting lacks "name".',
  ]);
});
