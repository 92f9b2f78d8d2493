# A library of its own, because it alone sees the runtime's headers and needs its floating-point flags.
constants_library = static_library('constants',
  'formatting.cpp',
  'numbers.cpp',
  'ordering.cpp',
  'table.cpp',
  'texts.cpp',
  '../../runtime/src/math/functions.cpp',
  include_directories: include_directories('..'),
  dependencies: runtime_core,
)
