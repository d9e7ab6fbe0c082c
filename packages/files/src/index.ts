export { systemCode } from './system-code';
export { checkWritable, createWhole, createWholeFrom, writeWhole } from './write-whole';
