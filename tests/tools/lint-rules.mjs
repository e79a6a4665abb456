// The project's own lint rules, which oxlint lacks.

export default {
  meta: { name: 'arcade' },
  rules: {
    'no-module-let': {
      create: (context) => ({
        ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]': (node) =>
          context.report({ node, message: 'State is in view: keep it in a store, or in a value that is passed in.' }),
      }),
    },
    // React calls whatever an effect returns, and the types let a `void` function return anything.
    'no-implicit-cleanup': {
      create: (context) => ({
        'CallExpression[callee.name=/^use(Layout)?Effect$/] > ArrowFunctionExpression[expression=true]': (node) =>
          context.report({ node, message: 'Give an effect a block, and `return` only its cleanup.' }),
      }),
    },
  },
};
