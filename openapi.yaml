openapi: 3.1.0
info:
  title: gridsolve
  version: 1.0.0
paths: {}
