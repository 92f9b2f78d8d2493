project('thermostat', 'cpp', default_options: ['cpp_std=c++20', 'buildtype=release'])

dy2cpp_runtime = dependency('dy2cpp')
dy2cpp = find_program('dy2cpp')

# control.py imports settings.py. The depfile makes an edit to either translate it again.
control = custom_target('control',
  input: 'control.py',
  output: ['control.hpp', 'control.cpp'],
  depfile: 'control.d',
  command: [dy2cpp, 'translate', '@INPUT@', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
)

executable('thermostat', 'main.cpp', control, dependencies: dy2cpp_runtime)
