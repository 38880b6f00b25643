import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**', 'test/**'];
const HANDED_IN = 'The clock and randomness are handed in.';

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
  // These two layers also run in a web page and in a simulation, on the language alone.
  // What each layer may import is in .dependency-cruiser.mjs.
  {
    files: ['src/{game,machine}/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { lib: ['es2023'] } },
    rules: {
      // With only the language's own globals declared, every Node and DOM global is undefined.
      'no-undef': 'error',
      'no-restricted-globals': ['error', 'globalThis'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: HANDED_IN },
        { object: 'Math', property: 'random', message: HANDED_IN },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: HANDED_IN },
      ],
    },
  },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'require'] },
  },
);
