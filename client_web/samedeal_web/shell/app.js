/** What every screen is given. main.js makes it. */

/**
 * @typedef {object} App
 * @property {import("../net/connection.js").Connection} connection
 * @property {import("../state/identity.js").Identity} identity
 * @property {import("../state/preferences.js").Preferences} preferences
 * @property {import("../ui/sound.js").Sound} sound
 * @property {import("../net/http.js").Visit["address"]} address
 * @property {string[]} languages Those that the site has.
 * @property {import("./router.js").Router} router
 */

/** @typedef {import("./router.js").Show} Show */

export {};
