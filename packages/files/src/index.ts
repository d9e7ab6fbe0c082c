export { systemCode } from './system-code';
export { checkWritable, createWhole, writeWhole } from './write-whole';
