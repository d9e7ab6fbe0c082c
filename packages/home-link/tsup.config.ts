import { defineConfig } from 'tsup';
import { command } from '../../tsup.base';

// One file, which is all that the add-on's image copies.
export default defineConfig({ ...command, splitting: false });
