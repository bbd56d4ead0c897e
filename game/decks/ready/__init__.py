"""The decks that come with the app. docs/ready-decks.md says how to add one."""
