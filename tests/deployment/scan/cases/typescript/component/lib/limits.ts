export const MATCH = { maxDistance: 0.42 } as const;
