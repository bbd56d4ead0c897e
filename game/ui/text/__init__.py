"""Text in any script: shaped, wrapped, drawn and edited."""
