import javascript from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build/', 'dist/', 'tests/fixtures/'] },
  javascript.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  // Tests and scripts keep the browser's globals too, for the functions that they send to a page.
  { ignores: ['web/src/**', 'web/examples/**'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,mts}'], extends: [typescript.configs.recommended] },
  {
    files: ['web/src/**/*.ts', 'cli/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
);
