"""What a verb's participants are like."""
