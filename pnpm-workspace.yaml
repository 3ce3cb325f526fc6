packages:
  - packages/*
  - apps/*
  - bench
  - docs
# Wrangler's dependencies ship their binaries as optional packages, and need no install script.
ignoredBuiltDependencies:
  - esbuild
  - sharp
  - workerd
patchedDependencies:
  # Unpatched, hyparquet trusts the lengths in a file, so a damaged one can hang it or exhaust the heap.
  hyparquet@1.35.0: packages/core/patches/hyparquet@1.35.0.patch
  # Unpatched, the last Ink for Node 20 erases the scrollback for a frame that fills the window, misplaces rows when it
  # redraws only some, and draws nothing on a terminal where the variable CI is set.
  ink@6.8.0: apps/tui/patches/ink@6.8.0.patch
