driver = declare_dependency(dependencies: [translator, threads])
