/** @type {import("../../game-kit/descriptor.js").Cover} */
export const spider = {
  order: 6,
  emblems: {
    "spider-1": [
      ["KS", 0, 0],
      ["QS", 0.5, 0.17],
      ["JS", 1, 0.34],
    ],
    "spider-2": [
      ["KS", 0, 0],
      ["QH", 0.5, 0.17],
      ["JS", 1, 0.34],
    ],
    "spider-4": [
      ["KC", 0, 0],
      ["QH", 0.5, 0.17],
      ["JD", 1, 0.34],
    ],
  },
  learnedFlag: "learnedSpider",
  load: () => import("./descriptor.js"),
};
