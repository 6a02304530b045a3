"""Settings, server, command line and the apps that every game shares."""
