"""What the operating system provides: dialogs, speech, its file manager."""
