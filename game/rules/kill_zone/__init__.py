"""Kill Zone: a spy arms one of eight wires."""
