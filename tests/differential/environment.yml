# The Python and the libraries that translated programs must agree with.
channels: [conda-forge]
dependencies:
  - python=3.12
  - numpy=2.5
  - pytorch-cpu=2.13
  - libblas=*=*openblas
