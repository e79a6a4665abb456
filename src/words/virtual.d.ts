declare module 'virtual:test-language' {
  const messages: import('./language').Language['messages'];
  export default messages;
}
