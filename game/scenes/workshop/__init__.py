"""The deck workshop: the library, the editor, import and export."""
