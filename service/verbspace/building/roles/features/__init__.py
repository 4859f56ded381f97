"""What participants are like before, during and after an event."""
