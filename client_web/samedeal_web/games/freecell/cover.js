/** @type {import("../../game-kit/descriptor.js").Cover} */
export const freecell = {
  order: 5,
  emblems: {
    freecell: [
      ["AD", 0, 0],
      ["8C", 1.12, 0],
      ["7H", 1.12, 0.34],
    ],
  },
  learnedFlag: "learnedFreeCell",
  load: () => import("./descriptor.js"),
};
