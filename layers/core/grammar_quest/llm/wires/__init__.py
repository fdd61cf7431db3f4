"""The protocols that providers speak. Each SDK is imported when its wire is first used."""
