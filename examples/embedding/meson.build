readings = custom_target('readings',
  input: 'readings.py',
  output: ['readings.hpp', 'readings.cpp'],
  command: [dy2cpp, '@INPUT@', '-o', '@OUTDIR@'],
)

embedding = executable('embedding', 'main.cpp', readings,
  dependencies: runtime_core,
  build_by_default: false,
)
test('embedding', embedding, suite: 'examples')
