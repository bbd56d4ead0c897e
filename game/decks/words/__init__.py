"""Cards made from the tables in config/words/. docs/words.md describes them."""
