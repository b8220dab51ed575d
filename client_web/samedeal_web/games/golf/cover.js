/** @type {import("../../game-kit/descriptor.js").Cover} */
export const golf = {
  order: 3,
  emblems: {
    golf: [
      ["JC", 0, 0],
      ["5D", 0, 0.34],
      ["6S", 1.12, 0.34],
    ],
  },
  learnedFlag: "learnedGolf",
  load: () => import("./descriptor.js"),
};
