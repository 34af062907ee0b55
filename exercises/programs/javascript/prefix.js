function gridsolveLoad(/** @type {unknown} */ module) {
