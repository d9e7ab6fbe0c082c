import { defineConfig } from 'tsup';
import { command } from '../../tsup.base';

export default defineConfig(command);
