translator_sources += files(
  'apply.cpp',
  'conditions.cpp',
  'environment.cpp',
  'formula.cpp',
  'inequalities.cpp',
  'integers.cpp',
  'intervals.cpp',
  'layout.cpp',
  'numbers.cpp',
  'polynomial.cpp',
  'pool.cpp',
  'print.cpp',
  'prover.cpp',
  'range.cpp',
  'rewrite.cpp',
)
subdir('shapes')
