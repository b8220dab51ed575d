/** Tells a browser that is too old for the site so. It uses only what any browser can run. */

if (
  !(window.HTMLDialogElement && Intl.Segmenter && Array.prototype.findLast) ||
  !CSS.supports("selector(:has(a))")
) {
  // Without this element, main.js does not start.
  const main = document.getElementById("screen");
  const notice = document.createElement("p");
  notice.className = "outdated";
  notice.textContent =
    "This browser is too old for SameDeal. Update it, or use Safari 15.4 (iOS 15.4), " +
    "Chrome 105, Firefox 125 or later.";
  if (main) document.body.replaceChild(notice, main);
}
