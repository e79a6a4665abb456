import type { Plugin } from 'vite';

/**
 * React Router is published as one module, in its development form, and names its components by assignment, which
 * keeps a bundler from dropping any of them. Its declarative routes also carry the branches of its data mode, which the
 * arcade does not use. Undoing all three takes several kilobytes off the way to a first frame.
 */
export function slimRouter(): Plugin {
  return {
    name: 'slim-router',
    apply: 'build',
    transform: {
      filter: { id: /node_modules\/react-router\/dist\/.*chunk/ },
      handler: (code) =>
        code
          .replace('var ENABLE_DEV_WARNINGS = true', 'var ENABLE_DEV_WARNINGS = false')
          .replace(/^( +)warning\(/gm, '$1false && warning(')
          .replace(/(?<=function (?:useRoutesImpl|_renderMatches)\(.*), dataRouterOpts\) \{/g, ') {')
          .replace('let dataRouterState = dataRouterOpts?.state', 'const dataRouterState = undefined')
          .replace(/\bdataRouterOpts\b/g, 'undefined')
          .replace('isDataRoute ? useNavigateStable() : useNavigateUnstable()', 'useNavigateUnstable()')
          .replace(/^(\w+\.displayName|RenderErrorBoundary\.contextType) = .*$/gm, '')
          .replace(/= (React\d*\.(forwardRef|memo|createContext)\()/g, '= /* @__PURE__ */ $1'),
    },
  };
}
