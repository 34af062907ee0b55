function gridsolveLoad(module = { exports: {} }) {
