from subsim.cli.app import main

main()
