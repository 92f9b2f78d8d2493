# The installed tree. Nothing in it names the prefix, so it may be moved.
#
# The program looks for the runtime in ../share/dy2cpp, so that folder does not follow `datadir`.
share = 'share/dy2cpp'
install_subdir('../runtime/include', install_dir: share / 'runtime')
install_subdir('../runtime/src', install_dir: share / 'runtime')
install_subdir('../runtime/python', install_dir: share / 'runtime')
install_data('../LICENSE', install_dir: share)

documents = get_option('datadir') / 'doc/dy2cpp'
install_data('../README.md', '../LICENSE', install_dir: documents)
install_subdir('../docs', install_dir: documents)
install_subdir('../examples', install_dir: documents)

printed_files = []
foreach name, entry : {
  'dy2cpp.1': [['--man-page'], get_option('mandir') / 'man1'],
  'dy2cpp': [['--completion', 'bash'], get_option('datadir') / 'bash-completion/completions'],
  '_dy2cpp': [['--completion', 'zsh'], get_option('datadir') / 'zsh/site-functions'],
  'dy2cpp.fish': [['--completion', 'fish'], get_option('datadir') / 'fish/vendor_completions.d'],
}
  printed_files += custom_target('print_' + name,
    output: name,
    command: [dy2cpp, entry[0]],
    capture: true,
    install: true,
    install_dir: entry[1],
  )
endforeach

way_up = '..'
foreach folder : get_option('libdir').split('/')
  way_up += '/..'
endforeach
configure_file(
  input: 'dy2cpp.pc.in',
  output: 'dy2cpp.pc',
  configuration: {'version': meson.project_version(), 'way_up': way_up, 'flags': ' '.join(runtime_flags)},
  install_dir: get_option('libdir') / 'pkgconfig',
)

cmake_folder = 'share/cmake/dy2cpp'
foreach name : ['dy2cppConfig.cmake', 'dy2cppConfigVersion.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {'version': meson.project_version(), 'libdir': get_option('libdir'), 'flags': ';'.join(runtime_flags)},
    install_dir: cmake_folder,
  )
endforeach
install_data('dy2cppAddLibrary.cmake', install_dir: cmake_folder)

# What `meson install --no-rebuild` needs. Without that option Meson would build the tests too.
alias_target('installed', dy2cpp, runtime_library, printed_files)

meson.add_dist_script('add-grammar.sh')
