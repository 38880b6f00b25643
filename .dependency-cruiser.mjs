/**
 * Which folder may import which. `npm run lint` checks the source against this file.
 * @typedef {import('dependency-cruiser').IRegularForbiddenRuleType} Rule
 */

/** In each list, a folder may import only from the folders before it. */
const FOLDER_ORDER = {
  'src/machine':
    'runtime protocol api link room port-mapping session mesh match race referee melee history retry app guest front',
  'src/main': 'system flags net store analysis sessions app server browser desktop cli',
  'src/main/net': 'generated address tls grpc wire relay link gateway discovery router',
  'src/renderer':
    'styles store text input ui a11y board commands chat settings layout connect play screens alerts sound app guest front',
};

/**
 * @param {string} name
 * @param {string} comment
 * @param {Rule['from']} from
 * @param {Rule['to']} to
 * @returns {Rule}
 */
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** @param {string} names Package names, as alternatives of a regular expression. */
const packages = (names) => `(^|node_modules/)(${names})(/|$)`;

/** @param {[string, string]} entry */
function folderRules([root, order]) {
  const folders = order.split(' ');
  const comment = `In ${root}, a folder imports only from those before it: ${order}.`;
  return [
    ...folders.slice(0, -1).map((folder, index) => {
      const later = `^${root}/(${folders.slice(index + 1).join('|')})/`;
      return forbid('folder-order', comment, { path: `^${root}/${folder}/` }, { path: later });
    }),
    forbid(
      'unlisted-folder',
      `Give the new folder a place in the order of ${root}, in .dependency-cruiser.mjs.`,
      {},
      { path: `^${root}/(?!(${folders.join('|')})/)[^/]+/` },
    ),
  ];
}

const ONE_WAY = 'Imports run one way: main → machine → game, and renderer → game.';
/** A guest's page is a whole player, so this folder alone joins the renderer to the charts. */
const GUEST_PAGE = '^src/renderer/guest/';
const NODE_ONLY = 'Only src/main uses Node. The rest also has to run in a web page.';

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    forbid('no-circle', 'Two files may not depend on each other.', {}, { circular: true }),
    forbid('layers', ONE_WAY, { path: '^src/game/' }, { path: '^src/(machine|main|renderer)/' }),
    forbid('layers', ONE_WAY, { path: '^src/machine/' }, { path: '^src/(main|renderer)/' }),
    forbid('layers', ONE_WAY, { path: '^src/main/' }, { path: '^src/renderer/' }),
    forbid(
      'layers',
      ONE_WAY,
      { path: '^src/renderer/', pathNot: GUEST_PAGE },
      { path: '^src/(main|machine)/', pathNot: '^src/machine/api/' },
    ),
    forbid('layers', ONE_WAY, { path: GUEST_PAGE }, { path: '^src/main/' }),
    forbid(
      'api-types-only',
      'The renderer takes only types from src/machine/api.',
      { path: '^src/renderer/' },
      { path: '^src/machine/api/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'codes-not-sentences',
      'The game and the charts name a sentence by its code. Its words are chosen where it is shown.',
      { path: '^src/(game|machine)/' },
      { path: '^locales/', pathNot: '^locales/languages', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'catalogue-stands-alone',
      'The catalogue is imported by every layer, so it imports none of them.',
      { path: '^locales/' },
      { path: '^src/' },
    ),
    ...Object.entries(FOLDER_ORDER).flatMap(folderRules),
    forbid(
      'separate-screens',
      'No screen imports another. Move what they share to a folder before screens/.',
      { path: '^src/renderer/screens/([^/]+)/' },
      { path: '^src/renderer/screens/', pathNot: '^src/renderer/screens/$1/' },
    ),
    forbid(
      'wire-in-net',
      'gRPC and the wire types stay in src/main/net.',
      { pathNot: '^src/main/net/' },
      { path: ['^src/main/net/(wire|generated)/', packages('@grpc')] },
    ),
    forbid('node-in-main', NODE_ONLY, { pathNot: '^src/main/' }, { dependencyTypes: ['core'] }),
    forbid('node-in-main', NODE_ONLY, { pathNot: '^src/main/' }, { path: packages('ws') }),
    forbid(
      'electron-in-desktop',
      'Only src/main/desktop imports Electron.',
      { pathNot: '^src/main/desktop/' },
      { path: packages('electron') },
    ),
    forbid(
      'react-in-renderer',
      'React stays in src/renderer.',
      { pathNot: '^src/renderer/' },
      { path: packages('react|react-dom|lucide-react') },
    ),
    forbid(
      'no-charts',
      'The game and the renderer know nothing of XState.',
      { path: '^src/(game|renderer)/' },
      { path: packages('xstate') },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    // An import of a type counts too, though it leaves nothing in the bundle.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
