"""The command line: one module to a command. Each imports its heavy libraries only when it runs."""
