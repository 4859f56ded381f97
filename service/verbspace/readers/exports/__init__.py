"""What annotation tools export, and word lists, as labelled spans and words."""
