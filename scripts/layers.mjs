import { builtinModules } from 'node:module';

/**
 * The layer rules, for ESLint. Imports run one way, main → machine → game, and the renderer sees
 * only the game and the types of the bridge.
 * @typedef {import('eslint').Linter.Config} Config
 * @typedef {{ regex: string, message: string, allowTypeImports?: boolean }} Ban
 */

/**
 * @param {string} folders
 * @returns {Ban}
 */
const layers = (folders) => ({
  regex: `^(\\.\\./)+(src/)?(${folders})(/|$)`,
  message: 'Imports run one way: main → machine → game, and renderer → game.',
});

const NODE = {
  regex: `^(node:|(${builtinModules.join('|')}|ws)$)`,
  message: 'Only src/main touches the world.',
};
const ELECTRON = { regex: '^electron(/|$)', message: 'Only src/main/desktop imports Electron.' };
const WIRE = {
  regex: '^@grpc/|/net/generated/',
  message: 'gRPC and the wire types stay in src/main/net.',
};
const REACT = { regex: '^(lucide-)?react(-dom)?(/|$)', message: 'React stays in src/renderer.' };
const XSTATE = { regex: '^xstate(/|$)', message: 'The charts are not this layer’s business.' };
const BRIDGE_TYPES = [
  layers('machine(?!/(view|history-view|race-view|intent|bridge)$)'),
  {
    regex: '/machine/(view|history-view|race-view|intent|bridge)$',
    allowTypeImports: true,
    message: 'The renderer takes only types from src/machine.',
  },
];

const HANDED_IN = 'The clock and randomness are handed in.';
const STATIC_IMPORTS = {
  selector: 'ImportExpression',
  message: 'Import statically, so that the layer rules can see it.',
};

/**
 * @param {string} folder
 * @param {Ban[]} patterns
 * @param {Config['rules']} [rules]
 * @returns {Config}
 */
function layer(folder, patterns, rules) {
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    ignores: ['**/*.test.{ts,tsx}'],
    rules: { 'no-restricted-imports': ['error', { patterns }], ...rules },
  };
}

/**
 * @param {string} folder
 * @param {Ban[]} patterns
 * @returns {Config}
 */
function pureLayer(folder, patterns) {
  return {
    ...layer(folder, [NODE, ELECTRON, WIRE, REACT, ...patterns], {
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
        STATIC_IMPORTS,
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: HANDED_IN },
      ],
    }),
    languageOptions: { parserOptions: { lib: ['es2023'] } },
  };
}

export const layerRules = [
  pureLayer('game', [layers('machine|main|renderer'), XSTATE]),
  pureLayer('machine', [layers('main|renderer')]),
  layer('main', [layers('renderer'), REACT, ELECTRON, WIRE]),
  layer('main/desktop', [layers('renderer'), REACT, WIRE]),
  layer('main/net', [layers('renderer'), REACT, ELECTRON]),
  layer('renderer', [layers('main'), ...BRIDGE_TYPES, NODE, ELECTRON, WIRE, XSTATE], {
    'no-restricted-globals': ['error', 'process', 'Buffer', 'require'],
    'no-restricted-syntax': ['error', STATIC_IMPORTS],
  }),
];
