import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

export default defineConfig({ ...library, entry: { index: 'src/library.ts', gate: 'src/gate.ts' } });
