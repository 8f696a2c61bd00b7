"""Reading and writing files. Only this package knows the syntax of any file."""
