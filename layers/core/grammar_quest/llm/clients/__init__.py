"""The protocols that providers speak. Each SDK is imported when its client is first used."""
