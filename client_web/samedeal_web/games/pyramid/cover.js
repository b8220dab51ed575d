/** @type {import("../../game-kit/descriptor.js").Cover} */
export const pyramid = {
  order: 4,
  emblems: {
    pyramid: [
      ["KD", 0.54, 0],
      ["9S", 0, 0.34],
      ["4H", 1.08, 0.34],
    ],
  },
  learnedFlag: "learnedPyramid",
  load: () => import("./descriptor.js"),
};
