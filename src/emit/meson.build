translator_sources += files(
  'code.cpp',
  'control_flow.cpp',
  'conversions.cpp',
  'declarations.cpp',
  'emit.cpp',
  'expressions.cpp',
  'functions.cpp',
  'line_tracker.cpp',
  'literals.cpp',
  'names.cpp',
  'pattern.cpp',
  'reserved_words.cpp',
  'scopes.cpp',
  'statements.cpp',
  'symbols.cpp',
  'type_table.cpp',
)

translator_sources += custom_target('runtime_functions',
  output: 'runtime_functions.inc',
  depfile: 'runtime_functions.d',
  command: [
    find_program('../../scripts/list_runtime_functions.py'),
    meson.project_source_root() / 'runtime/include/dy',
    '@OUTPUT@',
    '@DEPFILE@',
  ],
)
