import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { layerRules } from './scripts/layers.mjs';

const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**', 'test/**'];

export default defineConfig(
  globalIgnores(['dist', '.cache', 'coverage', 'release', 'test-results', '**/generated']),
  js.configs.recommended,
  {
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-duplicate-imports': 'error',
      // tsc knows the globals, in the scripts too.
      'no-undef': 'off',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: TESTS,
    extends: [tseslint.configs.recommended],
    // Playwright reads a fixture's needs from its pattern, which is empty when it has none.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  { files: ['src/renderer/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['**/*.cjs'], rules: { 'no-undef': 'off' } },
  layerRules,
);
