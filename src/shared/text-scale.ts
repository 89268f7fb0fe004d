const SCALES = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

/** Each returns the same scale when there is no further step. */
export const largerScale = (scale: number) => SCALES.find((step) => step > scale) ?? scale;
export const smallerScale = (scale: number) => SCALES.findLast((step) => step < scale) ?? scale;
