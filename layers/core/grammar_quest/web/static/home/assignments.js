export const readAssignments = async () => [];
export const assignmentCards = () => [];
export const openAssignment = async () => false;
