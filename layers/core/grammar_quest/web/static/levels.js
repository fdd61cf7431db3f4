export const LEVELS = ["A2", "B1", "B2", "C1", "C2"];
