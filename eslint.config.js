import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

// Highest first: a layer may import only those after it.
const layers = ['action', 'cli', 'commands', 'report', 'steps', 'providers', 'engine', 'inventory', 'remote', 'core']

const layerRules = layers.slice(1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\./)+(${layers.slice(0, index + 1).join('|')})/`, message: 'Imports point down the layers.' },
          { regex: '^@actions/', message: 'Only src/action talks to GitHub.' },
        ],
      },
    ],
  },
}))

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
)
