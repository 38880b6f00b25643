import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**', 'test/**'];
const HANDED_IN = 'The clock and randomness are handed in.';

// Selectors for words that are written into the renderer, where no translator would find them.
const TEXT_PROPS =
  '/^(aria-(label|description|valuetext)|alt|placeholder|title|label|.+Label|lead|text|headline|heading|cancel|leave|what|outlook)$/';
const SHOWN = `:matches(:matches(JSXElement, JSXFragment), JSXAttribute[name.name=${TEXT_PROPS}]) > JSXExpressionContainer`;
const TEXT_SLOT = `:matches(${SHOWN}, JSXAttribute[name.name=${TEXT_PROPS}], Property[key.name=${TEXT_PROPS}])`;
const WORD =
  ':matches(Literal[raw=/^[\'"].*[A-Za-z]/], TemplateLiteral:has(> TemplateElement[value.raw=/[A-Za-z]/]))';
const PROSE = '/^[A-Z][a-z]* [a-z]{2}.* |(^[A-Z]| ).*[a-z][.?!…]$| [a-z]+ [a-z]+[.:,]/';
const BARE_SENTENCES = [
  'JSXText[value=/[A-Za-z]/]',
  `${TEXT_SLOT} > ${WORD}`,
  `${TEXT_SLOT} > :matches(ConditionalExpression, LogicalExpression) > ${WORD}`,
  `:matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}]):not(ThrowStatement *)`,
];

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
  {
    files: ['src/main/**/*.ts', 'scripts/**/*.{mjs,ts}'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(rmSync|cpSync)$/]',
          message:
            'On Windows, Node 24.13 silently skips a path that is not ASCII. Use removeFile, or node:fs/promises.',
        },
      ],
    },
  },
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
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require'],
      'no-restricted-syntax': [
        'error',
        {
          selector: BARE_SENTENCES.join(', '),
          message: 'Add these words to locales/en, and name them here by their code.',
        },
        {
          selector: 'CallExpression[callee.name=/^(t|toText|toElements)$/]:not(:function *)',
          message: 'Text that is made as a module loads would stay in the first language.',
        },
      ],
    },
  },
);
