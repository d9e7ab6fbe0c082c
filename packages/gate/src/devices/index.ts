export { armingBy, disarmedByButton, onlyArms } from './arming';
export { asideOf } from './aside';
export { closeOf, mayOpenOnClose } from './closing';
export { type Hazard, hazardOf, isSounding, sceneReach, securesByControl } from './controls';
export { namesADoor, namesARelayOf, namesAShade, namesAWayIn, namesAWindow, wordsIn } from './door-names';
export { DOOR_SENSORS, type Guard, guardOf, isOpening, namesOf } from './guards';
export { type DeviceQuestion, deviceQuestions, isTakenForABlind } from './questions';
export { type ServiceEffect, serviceOf } from './services';
