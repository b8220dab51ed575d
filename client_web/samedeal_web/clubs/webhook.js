/** The owner's sheet for the webhook that posts a club's daily results to its chat. */

import { dateOf, shortDay } from "../i18n/dates.js";
import { t, tNodes } from "../i18n/index.js";
import { sentences } from "../i18n/words.js";
import { fetchWebhook, removeWebhook, setWebhook, testWebhook } from "../net/api.js";
import { button, choice, field, form } from "../ui/controls.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { clearToast, say, toast } from "../ui/notices.js";
import { guardTaps } from "../ui/tap-guard.js";

/** @import { Delivery, Webhook } from "../net/resources.js" */

const SERVICES = ["slack", "discord", "mattermost"];

/** @param {string} club */
export async function openWebhook(club) {
  showSheet(club, await fetchWebhook(club));
}

/**
 * @param {string} club
 * @param {Webhook} hook
 */
function showSheet(club, hook) {
  openDialog(t("webhook.title"), () => {
    if (hook.host) return connected(club, hook);
    if (hook.hosts.length > 0) return [setUp(club, hook)];
    return [h("p", {}, ...tNodes("webhook.off", { flag: h("code", {}, "--webhook-hosts") }))];
  });
}

/**
 * @param {string} club
 * @param {Webhook} hook
 */
function setUp(club, { hosts }) {
  let service = SERVICES[0];
  const options = SERVICES.map((value) => ({ value, label: t(`webhook.services.${value}`) }));
  const services = choice(t("webhook.service"), options, service, (chosen) => {
    service = chosen;
  });
  services.classList.add("chips");
  const url = field(t("webhook.field"), {
    inputmode: "url",
    maxlength: 1000,
    autocapitalize: "off",
  });
  // The address says which service it is, except that a Mattermost can be anywhere.
  url.input.addEventListener("input", () => {
    const { value } = url.input;
    const named = SERVICES.find((each) => value.split("/")[2]?.includes(each));
    const guess = named ?? (value.includes("/hooks/") && "mattermost");
    [...services.querySelectorAll("input")].find((input) => input.value === guess)?.click();
  });
  const save = async () => showSheet(club, await setWebhook(club, url.input.value, service));
  const note = h("p", { class: "caption" }, t("webhook.secret", { hosts }));
  return form(
    [h("p", {}, t("webhook.about")), url.element, services, note],
    t("action.save"),
    save,
  );
}

/**
 * @param {string} club
 * @param {Webhook} hook
 */
function connected(club, hook) {
  const log = h("div", { class: "stack" }, ...history(hook));
  const test = async () => {
    const after = await testWebhook(club);
    fill(log, ...history(after));
    guardTaps();
    const failure = currentFailure(after);
    clearToast();
    if (failure) say(whyFailed(failure));
    else toast(t("webhook.test.done"));
  };
  const remove = () =>
    confirmFirst(
      t("webhook.remove.question"),
      t("webhook.remove.consequence"),
      t("webhook.remove.label"),
      () => removeWebhook(club),
    );
  const service = t(`webhook.services.${hook.service}`);
  return [
    h("p", {}, t("webhook.connected", { service, host: hook.host ?? "" })),
    log,
    h(
      "div",
      { class: "buttons" },
      button(t("webhook.remove.label"), remove),
      button(t("webhook.test.send"), test, { kind: "primary" }),
    ),
  ];
}

/** @param {Webhook} hook */
function currentFailure({ last_sent, last_failure }) {
  return (last_failure?.at_ms ?? 0) > (last_sent?.at_ms ?? 0) ? last_failure : null;
}

/** @param {Webhook} hook */
function history(hook) {
  const { last_sent: sent, last_failure: failure } = hook;
  return [
    failure && h("p", { class: currentFailure(hook) ? "problem" : "caption" }, whyFailed(failure)),
    sent && h("p", { class: "caption" }, t("webhook.last_sent", { date: dateOf(sent.at_ms) })),
  ];
}

/** @param {Delivery} delivery */
function whyFailed({ at_ms, failure, status = 0, day, again }) {
  return sentences(
    day
      ? t("webhook.failed.results", { day: shortDay(day) })
      : t("webhook.failed.test", { date: dateOf(at_ms) }),
    t(`webhook.failures.${failure}`, { status }),
    again && t("webhook.failed.again"),
  );
}
