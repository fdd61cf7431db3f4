export const readAssignments = async () => [];
export const assignmentCards = (/** @type {any} */ _) => [];
export const openAssignment = async (/** @type {any} */ _) => false;
