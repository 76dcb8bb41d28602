packages:
  - packages/*
  - apps/*

catalog:
  pure-rand: 8.4.2
  yaml: 2.9.1
  zod: 4.6.7

ignoredBuiltDependencies:
  - esbuild
