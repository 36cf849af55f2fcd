export { acceptAttempt, learnTemplates } from "./accepting";
export { attempt, fitBody } from "./attempt";
export { allocateSlots } from "./body";
export { acceptCourses, countBodies, expectBodies, isOffCourse } from "./courses";
export { followBodies, settleBodies, unfollowed } from "./following";
export { forgetSteps, isFrozen, noteSteps } from "./freezes";
export { coastBody, predictBody } from "./motion";
