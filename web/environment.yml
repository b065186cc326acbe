# What web/build needs, from conda-forge, for those who do not use rustup.
channels:
  - conda-forge
dependencies:
  - rust >=1.92
  - rust-std-wasm32-unknown-unknown
