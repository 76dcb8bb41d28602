packages:
  - packages/*
  - apps/*

catalog:
  js-yaml: 5.6.2
  pure-rand: 8.4.2
  zod: 4.6.7

ignoredBuiltDependencies:
  - esbuild
