import TreepressCLI

Treepress.main(Array(CommandLine.arguments.dropFirst()))
