gpt_sources = custom_target('gpt',
  input: 'gpt.py',
  output: ['gpt.hpp', 'gpt.cpp'],
  command: [dy2cpp, '@INPUT@', '-o', '@OUTDIR@'],
)

gpt = executable('gpt', 'main.cpp', gpt_sources,
  dependencies: runtime,
  build_by_default: false,
)
test('gpt', find_program('check.sh'), args: gpt, suite: 'examples')
