export { readDataDir } from './data-dir';
export { type HouseSettings, readHouseSettings } from './house-settings';
export { parseHouseUrl } from './house-url';
export { parseEntityIds, parsePath, parsePort, parseToken } from './parsers';
export { isPrivateLiteral, looksLocal } from './private-address';
export { SettingsError } from './settings-error';
export { readSettingsFile } from './settings-file';
export { type Environment, type SettingParser, SettingsReader } from './settings-reader';
export { parseSwitch, unquote } from './text';
