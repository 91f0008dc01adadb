import js from '@eslint/js';
import globals from 'globals';

/** The page's folders, from the bottom. Each imports only those before it. */
const ROOMS = ['base', 'state', 'picture', 'answers', 'editor', 'controls', 'solid', 'panels'];

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-shadow': ['error', { allow: ['_'] }],
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text stays text.",
        })),
      ],
    },
  },
  ...ROOMS.slice(0, -1).map((room, i) => ({
    files: [`src/main/**/page/${room}/*.js`],
    rules: { 'no-restricted-imports': ['error', { patterns: ROOMS.slice(i + 1).map((later) => `../${later}/*`) }] },
  })),
  { files: ['src/**'], languageOptions: { globals: globals.browser } },
  { files: ['src/test/js/**'], languageOptions: { globals: globals.node } },
];
