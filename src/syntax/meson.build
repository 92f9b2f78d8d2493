translator_sources += files(
  'ast.cpp',
  'operators.cpp',
  'walk.cpp',
)
