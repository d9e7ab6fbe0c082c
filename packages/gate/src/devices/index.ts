export { closeOf, mayOpenOnClose } from './closing';
export { type Hazard, hazardOf, sceneReach, securesByControl } from './controls';
export { namesADoor, namesARelayOf, wordsIn } from './door-names';
export { type Guard, guardOf, isOpening, namesOf } from './guards';
export { type DeviceQuestion, deviceQuestions } from './questions';
export { type ServiceEffect, serviceOf } from './services';
