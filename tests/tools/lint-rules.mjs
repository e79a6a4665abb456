// The project's own lint rule, which oxlint lacks.

export default {
  meta: { name: 'arcade' },
  rules: {
    'no-module-let': {
      create: (context) => ({
        ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]': (node) =>
          context.report({ node, message: 'State is in view: keep it in a store, or in a value that is passed in.' }),
      }),
    },
  },
};
